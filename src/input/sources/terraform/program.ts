import which from 'which';
import type { Program } from '../../readers/terraform/program.ts';
import { runTool, ToolError, type ToolOptions } from '../tool.ts';

export interface InstalledProgram extends Program {
  command: string;
}

export const terraformEnv = {
  // These would lead back to the user's own project, or to a provider that is being debugged.
  TF_DATA_DIR: undefined,
  TF_WORKSPACE: undefined,
  TF_REATTACH_PROVIDERS: undefined,
  // Nobody would see the answer to Terraform's check for updates.
  CHECKPOINT_DISABLE: '1',
};

/** The program to run for a provider. It is asked what it is, as `terraform` may be OpenTofu. */
export async function programFor(address: string, options: ToolOptions): Promise<InstalledProgram> {
  const isTerraforms = address.startsWith('registry.terraform.io/');
  for (const command of isTerraforms ? ['terraform', 'tofu'] : ['tofu', 'terraform']) {
    if (!(await which(command, { nothrow: true }))) continue;
    // A program that is broken says so on `init`.
    const report = await runTool(command, ['version'], { ...options, env: terraformEnv }).catch(
      () => '',
    );
    const usual = command === 'tofu' ? 'OpenTofu' : 'Terraform';
    return { command, ...(programIn(report) ?? { name: usual }) };
  }
  const reason = 'tofu or terraform is needed, and neither is on the PATH.';
  throw new ToolError(options.label, reason, true);
}

/** Reads `OpenTofu v1.11.5`, as the program prints it, or its title. */
export function programIn(text: string): Program | undefined {
  const [, name, version] = /^(OpenTofu|Terraform)(?: v?(\d+\.\d+\.\d+)|$)/m.exec(text) ?? [];
  return name ? { name: name as Program['name'], version } : undefined;
}

/** An error is a title and a paragraph, wrapped to the width of a terminal. */
export function firstError(report: string): string {
  const [title, detail = ''] = /^Error: (.*)/ms.exec(report)?.[1]?.split(/\n\s*\n/) ?? [];
  return title ? `${title}.\n${detail.replace(/\s+/g, ' ')}` : report;
}
