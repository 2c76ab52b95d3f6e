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
  # The event's base lags behind the one that GitHub merged with. A shallow clone hides parents
  # from rev-parse, but not from cat-file.
  read -r first second <<<"$(git cat-file commit HEAD | sed -n '1,/^$/s/^parent //p' | xargs)"
  if [ -n "$second" ] && [ "$second" = "$HEAD_COMMIT" ]; then BASE_COMMIT=$first; fi
  git cat-file -e "$BASE_COMMIT" 2>/dev/null || git fetch --quiet --depth=1 origin "$BASE_COMMIT"
  # A provider may be named after its repository's folder.
  base=$scratch/$(basename "$(git rev-parse --show-toplevel)")
  git worktree add --quiet --detach "$base" "$BASE_COMMIT"
  trap 'git worktree remove --force "$base"' EXIT
  OLD=$base/$(git rev-parse --show-prefix)${NEW#pins:}
  if [[ $NEW == pins:* ]]; then OLD=pins:$OLD; fi
}

# Whether the base has no schema yet. One that is there but broken is still an error.
is_first_schema() {
  [ -n "$base" ] && [ -e "$NEW" ] || return 1
  [ ! -e "$OLD" ] || grep -q 'This folder holds no schema' <(provdoc diff -- "$OLD" "$OLD" 2>&1)
}

compare() {
  base='' is_first=false
  scratch=$(mktemp -d "$RUNNER_TEMP/provdoc-XXXXXX")
  report=$scratch/report.md
  [ -n "$OLD" ] || check_out_base
  add_lines --used-in= "$USED_IN"
  add_lines --exclude= "$EXCLUDE"
  add_lines --policy= "$POLICY"
  if ! provdoc diff --format=markdown "${arguments[@]}" -- "$OLD" "$NEW" >"$report" 2>"$scratch/log"; then
    is_first_schema || { cat "$scratch/log" >&2 && exit 2; }
    # The new schema must still be one that can be read.
    provdoc diff -- "$NEW" "$NEW" >/dev/null
    echo 'The base has no schema here, so there is nothing to compare with.' | tee "$report"
    is_first=true
  fi
  cat "$report" >>"$GITHUB_STEP_SUMMARY"
  echo "report=$report" >>"$GITHUB_OUTPUT"
  if $is_first; then return; fi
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
