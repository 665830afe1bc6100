export * from "@vyre/home/client";
