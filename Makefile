# The first build of the runner starts with this. The fetch lets a solution use the judge's crates
# offline. Every problem needs the harness, so that is built meanwhile, on the cores that are idle.
# With a target folder elsewhere, every build looks like the first.
FETCH = cargo fetch --quiet --target $$(rustc -vV | sed -n 's/^host: //p')
HARNESS = CARGO_ENCODED_RUSTFLAGS= nice -n 5 cargo build --release --package harness >/dev/null 2>&1
FIRST = $(if $(wildcard target/runner/judge*),,$(FETCH); $(if $(CARGO_TARGET_DIR),,$(HARNESS) &))

# Cargo reads every problem's manifest to check the runner, so it is asked only when `find` prints
# something: a newer source, or that the binary is missing. `touch` records that it was asked.
# The arguments are a binary and its package.
outdated = $(shell find runner Cargo.toml Cargo.lock -newer target/runner/$(1) 2>&1)
cargo_flags = --quiet --profile runner --package $(2)
rebuilt = $(FIRST) cargo build $(cargo_flags) && touch -c target/runner/$(1) && cargo run $(cargo_flags) --
program = $(if $(outdated),$(rebuilt),target/runner/$(1))

JUDGE = $(call program,judge,runner)
# This binary only judges, so it builds much sooner. Its code 75 says that JUDGE has to take over.
QUICK = $(call program,judge-test,judge-core)
GENERATED = $(shell grep -l "^constraints" judge-data/*/problem.toml | cut -d / -f 2)

.PHONY: test paste stress watch bench check dist help

test: ## judge every problem, or one with P=p130; ARGS="…" passes flags on
ifeq ($(strip $(ARGS)),)
	@$(QUICK) $(P); code=$$?; test $$code = 75 || exit $$code; $(JUDGE) test $(P)
else
	@$(JUDGE) test $(P) $(ARGS)
endif

paste: ## print the checked text of P for its judge
	@$(JUDGE) paste $(P) $(ARGS)

stress: ## look for an input on which P fails, and shrink it
	@$(JUDGE) stress $(P) $(ARGS)

watch: ## judge again on every save
	@$(JUDGE) watch $(P)

bench: ## time the approaches of P
	@$(JUDGE) bench $(P) $(ARGS)

check: ## formatting, lints, tests, stored cases, pastes and a short stress
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	cargo check --workspace --locked
	cargo test --workspace --locked
	cargo judge test --pasted
	$(MAKE) --no-print-directory test
	for problem in $(GENERATED); do $(JUDGE) stress $$problem --runs 200 --seed 1 || exit; done

dist: ## build an archive of the judge binary, and print its path; TARGET=… for Windows
	@.ci/dist $(TARGET)

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-8s%s\n", $$1, $$2 }' Makefile
