JUDGE = cargo judge

.PHONY: test check help

test: ## judge every problem, or one with P=p130
	@$(JUDGE) test $(P)

check: ## everything that CI runs
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	cargo check --workspace --locked
	cargo test --workspace --locked
	$(MAKE) --no-print-directory test

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-8s%s\n", $$1, $$2 }' Makefile
