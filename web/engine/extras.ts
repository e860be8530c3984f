// The parts of the library that are not needed before the first file. See deferred.ts.
export { Inflate, inflateSync, Zip, ZipDeflate } from "fflate";
export { describeBasis, describeReason, describeRefusal, describeWarning } from "sugatami";
