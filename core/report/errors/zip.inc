// Zips; names: the entry concerned
zip_damaged,
zip_encrypted,
zip_unsupported,
zip_too_large,        // limit: bytes
zip_too_many_files,   // limit
zip_expands_too_far,  // limit: times its own size
zip_climbs_out,
zip_nested_too_deeply,  // limit: levels
