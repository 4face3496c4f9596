JUDGE = cargo judge
GENERATED = $(patsubst %_generator.rs,%,$(notdir $(wildcard problems/*/examples/*_generator.rs)))

.PHONY: test paste stress bench check help

test: ## judge every problem, or one with P=p130
	@$(JUDGE) test $(P) $(ARGS)

paste: ## print the checked text of P=p130 for the judge
	@$(JUDGE) paste $(P) $(ARGS)

stress: ## look for an input on which P=p130 fails, and shrink it
	@$(JUDGE) stress $(P) $(ARGS)

bench: ## time the approaches of P=p130
	@$(JUDGE) bench $(P) $(ARGS)

check: ## everything that CI runs
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	cargo check --workspace --locked
	cargo test --workspace --locked
	$(MAKE) --no-print-directory test
	$(JUDGE) test --pasted
	for problem in $(GENERATED); do $(JUDGE) stress $$problem --runs 200 --seed 1 || exit; done

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-8s%s\n", $$1, $$2 }' Makefile
