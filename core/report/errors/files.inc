// Any file
empty_file,
too_large,  // limit: bytes
cut_short,  // section, offset
bad_value,  // section, offset
crashed,    // raised by the library: wasm trapped, or memory ran out
