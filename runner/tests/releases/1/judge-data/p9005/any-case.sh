# Capitals do not matter.
test "$(tr A-Z a-z <"$2")" = "$(tr A-Z a-z <"$3")"
