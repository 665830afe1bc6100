export { connect } from "./inside/connect.js";
