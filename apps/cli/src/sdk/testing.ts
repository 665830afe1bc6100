export * from "@vyre/module-sdk/testing";
