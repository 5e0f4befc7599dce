#!/usr/bin/env node
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { fail, readOptions, wholeNumber } from './cli';
import { serveBuild } from './server';

const HOST = '127.0.0.1';
const USAGE = `Usage: night-market-defense [--port N]

Serves Night Market Defense on this computer only, and prints its address.

  --port N   The port to listen on (default 4173; 0 picks a free one).
             The browser keeps a separate save for each port.
  --help     Show this text.`;

const options = readOptions(USAGE, { port: { type: 'string', default: '4173' } });
const port = wholeNumber('--port', options.port, 0, 65_535);
// This file runs as .cli/serve.js, beside dist/.
const server = createServer(serveBuild(fileURLToPath(new URL('../dist', import.meta.url))));

server.on('error', (error: NodeJS.ErrnoException) => {
  const cause = error.code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${error.message})`;
  fail(`Port ${port} ${cause}. Choose another with --port.`, 1);
});
server.listen(port, HOST, () => {
  const bound = server.address() as AddressInfo;
  console.log(`Night Market Defense is open at http://${bound.address}:${bound.port}/`);
  console.log('Press Ctrl+C to stop.');
});
