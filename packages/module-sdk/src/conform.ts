export { conform, conformModule } from "@vyre/testing";
