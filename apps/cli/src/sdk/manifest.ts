export * from "@vyre/module-sdk/manifest";
