// A chunk of its own, since it is not needed before the first file.
export { describeBasis, describeReason, describeRefusal, describeWarning } from "sugatami";
