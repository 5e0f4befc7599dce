import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CORE, expect, test } from './game';
import { fight, openHeld } from './player';

let folder, command;

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'night-market-package-'));
  execSync(`npm pack --ignore-scripts --pack-destination "${folder}"`, { stdio: 'pipe' });
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  execSync(`npm install --offline --no-audit ./${tarball}`, { cwd: folder, stdio: 'pipe' });
  command = join(folder, 'node_modules/.bin/night-market-defense');
});
test.afterAll(() => rmSync(folder, { recursive: true }));

const run = (...options) => spawnSync(command, options, { cwd: folder, encoding: 'utf8', timeout: 30_000 });

test('the installed command serves the game, on loopback only', CORE, async ({ page }) => {
  const server = spawn(command, ['--port', '0'], { cwd: tmpdir() });
  try {
    const [printed] = await once(server.stdout, 'data');
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(printed);
    await openHeld(page, url);
    expect(await fight(page)).toMatchObject({ phase: 'picking', wave: 1 });
    expect((await fetch(url)).headers.get('content-security-policy')).toContain("default-src 'self'");
    expect((await fetch(`${url}package.json`)).status).toBe(404);
    await page.close();
  } finally {
    server.kill();
  }
});

test('--help explains --port', () => {
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--port N') });
});

test('a bad option is named', () => {
  for (const port of ['http', '65536', '1.5', '']) {
    const stderr = `--port must be a whole number from 0 to 65535, not "${port}".\n`;
    expect(run('--port', port)).toMatchObject({ status: 2, stderr });
  }
  expect(run('--prot')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Unknown option '--prot'"),
  });
});

test('a port in use gets a clear message', ({ site }) => {
  const { port } = new URL(site.url);
  const stderr = `Port ${port} is already in use. Choose another with --port.\n`;
  expect(run('--port', port)).toMatchObject({ status: 1, stderr });
});
