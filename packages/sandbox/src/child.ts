export { type Channel, connect } from "./inside/connect.js";
