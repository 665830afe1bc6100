export * from "@vyre/module-sdk/conform";
