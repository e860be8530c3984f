no_person,
not_a_body,
