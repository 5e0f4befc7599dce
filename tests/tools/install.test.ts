import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import semver from 'semver';
import { expect, onTestFinished, test } from 'vitest';

const read = (file) => readFileSync(file, 'utf8');
const { engines, scripts } = JSON.parse(read('package.json'));
const { packages } = JSON.parse(read('package-lock.json'));

test('every locked package accepts every Node that we state', () => {
  const refusing = Object.entries(packages).filter(
    ([, locked]) => !locked.optional && !semver.subset(engines.node, locked.engines?.node ?? '*'),
  );
  expect(refusing.map(([name]) => name)).toEqual([]);
  expect(packages[''].engines).toEqual(engines);
});

test.each(['README.md', 'docs/deploying.md'])('%s states the same versions', (file) => {
  const oldest = engines.node.split('||').map((range) => semver.minVersion(range));
  for (const { major, minor } of oldest) expect(read(file)).toContain(`${major}${minor ? `.${minor}` : ''}+`);
});

test.each(['start', 'test'])('npm %s says why an install was refused', (script) => {
  const folder = mkdtempSync(join(tmpdir(), 'night-market-install-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync('.npmrc', join(folder, '.npmrc'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ engines: { node: '<1' }, scripts }));
  const { status, stderr } = spawnSync(`npm ${script} --offline`, {
    cwd: folder,
    shell: true,
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr).toContain('Unsupported engine');
});
