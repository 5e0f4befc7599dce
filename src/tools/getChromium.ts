import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './browser/findChromium';

const isDebianRoot =
  process.getuid?.() === 0 &&
  existsSync('/etc/os-release') &&
  /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

if (!findChromium()) {
  const command = isDebianRoot
    ? 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium'
    : 'npx playwright install chromium';
  console.log(`No Chrome or Chromium is installed. Running: ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
