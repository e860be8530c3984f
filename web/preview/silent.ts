/** A logger for babylon-mmd's readers. What matters of a file's faults is in the library's report. */
export const silent = { log() {}, warn() {}, error() {} };
