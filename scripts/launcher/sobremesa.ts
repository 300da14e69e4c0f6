#!/usr/bin/env node
import { runCommand } from './commands';
import { endWithParent } from './end-with-parent.mjs';
import { exitOnSetupError } from './faults';

if (process.env.npm_lifecycle_event === 'npx') endWithParent();
runCommand(process.argv.slice(2)).catch(exitOnSetupError);
