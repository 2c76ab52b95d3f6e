#!/usr/bin/env bash
# What action.yml runs. Its inputs arrive as variables.
set -eo pipefail

provdoc() { node "$GITHUB_ACTION_PATH/scripts/provdoc.js" "$@"; }

refuse() {
  echo "::error::$1"
  exit 2
}

# Adds each line of $2 to the arguments, with $1 in front.
add_lines() {
  while read -r line; do
    if [ -n "$line" ]; then arguments+=("$1$line"); fi
  done <<<"$2"
}

build() {
  arguments+=("--out=$OUT" --)
  add_lines '' "$SOURCES"
  provdoc build "${arguments[@]}"
  provdoc check -- "$OUT"
}

# The whole tree, because a checkout's docs and samples lie beside its schema.
check_out_base() {
  [ -n "$BASE_COMMIT" ] || refuse 'Outside a pull request, set the input "old".'
  git cat-file -e "$BASE_COMMIT" 2>/dev/null || git fetch --quiet --depth=1 origin "$BASE_COMMIT"
  # A provider may be named after its repository's folder.
  base=$scratch/$(basename "$(git rev-parse --show-toplevel)")
  git worktree add --quiet --detach "$base" "$BASE_COMMIT"
  trap 'git worktree remove --force "$base"' EXIT
  OLD=$base/$(git rev-parse --show-prefix)$NEW
}

compare() {
  scratch=$(mktemp -d "$RUNNER_TEMP/provdoc-XXXXXX")
  [ -n "$OLD" ] || check_out_base
  add_lines --used-in= "$USED_IN"
  add_lines --exclude= "$EXCLUDE"
  add_lines --policy= "$POLICY"
  provdoc diff --format=markdown "${arguments[@]}" -- "$OLD" "$NEW" >"$scratch/report.md"
  cat "$scratch/report.md" >>"$GITHUB_STEP_SUMMARY"
  echo "report=$scratch/report.md" >>"$GITHUB_OUTPUT"
  [ "$FAIL_ON" = never ] || arguments+=("--fail-on=$FAIL_ON")
  provdoc diff --format=github "${arguments[@]}" -- "$OLD" "$NEW"
}

arguments=()
add_lines --site= "$SITE"
case $COMMAND in
  build) build ;;
  diff) compare ;;
  *) refuse 'The input "command" is "build" or "diff".' ;;
esac
