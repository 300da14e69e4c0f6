#!/usr/bin/env node
import { runCommand } from './commands';
import { exitOnSetupError } from './faults';
import { endWithParent } from './stopping.mjs';

if (process.env.npm_lifecycle_event === 'npx') endWithParent();
runCommand(process.argv.slice(2)).catch(exitOnSetupError);
