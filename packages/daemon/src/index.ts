export * from "@vyre/home";
