JUDGE = cargo judge

.PHONY: test paste check help

test: ## judge every problem, or one with P=p130
	@$(JUDGE) test $(P) $(ARGS)

paste: ## print the checked text of P=p130 for the judge
	@$(JUDGE) paste $(P) $(ARGS)

check: ## everything that CI runs
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	cargo check --workspace --locked
	cargo test --workspace --locked
	$(MAKE) --no-print-directory test
	$(JUDGE) test --pasted

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-8s%s\n", $$1, $$2 }' Makefile
