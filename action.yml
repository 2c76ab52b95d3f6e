name: provdoc
description: Build an API reference site, or show on a pull request what a change breaks.

inputs:
  command:
    description: '"build" or "diff".'
    default: build
  working-directory:
    description: Where relative paths start.
    default: .
  sources:
    description: 'build: the sources, one a line. By default, those of provdoc.yaml and schemas/.'
  out:
    description: 'build: the folder to write the site to.'
    default: dist
  site:
    description: The public address of the site.
  new:
    description: 'diff: the source of the newer release, or "pins:." for all that the repository pins.'
    default: .
  old:
    description: 'diff: the source of the older release. By default, "new" as the base of the pull request has it.'
  used-in:
    description: 'diff: keep only the changes that touch these files and folders, one a line.'
  exclude:
    description: 'diff: patterns for what to pass over in "used-in", one a line.'
  policy:
    description: 'diff: a policy file, "crdify" or "schema-tools".'
  fail-on:
    description: 'diff: "breaking", or "never" to only report.'
    default: breaking

outputs:
  report:
    description: 'diff: the path of the report as Markdown, for a comment.'
    value: ${{ steps.provdoc.outputs.report }}

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 24
    # This keeps to the lock file, and also works in a packed copy that has none.
    - run: npm install --no-save --omit=dev --ignore-scripts --no-audit --no-fund
      shell: bash
      working-directory: ${{ github.action_path }}
    - id: provdoc
      # Inputs travel as variables, so that no text of theirs is ever run.
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        COMMAND: ${{ inputs.command }}
        SOURCES: ${{ inputs.sources }}
        OUT: ${{ inputs.out }}
        SITE: ${{ inputs.site }}
        NEW: ${{ inputs.new }}
        OLD: ${{ inputs.old }}
        USED_IN: ${{ inputs.used-in }}
        EXCLUDE: ${{ inputs.exclude }}
        POLICY: ${{ inputs.policy }}
        FAIL_ON: ${{ inputs.fail-on }}
        BASE_COMMIT: ${{ github.event.pull_request.base.sha }}
        HEAD_COMMIT: ${{ github.event.pull_request.head.sha }}
