// The core takes most of the first load's budget, so the library's wording comes with the first file.
export { describeBasis, describeReason, describeRefusal, describeWarning } from "sugatami";
