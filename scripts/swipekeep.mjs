#!/usr/bin/env node
// The `swipekeep` command of an install from npm.
import { electronFlags, root, run } from './setup/command.mjs'
import { installElectron } from './setup/electron.mjs'

run([installElectron(), root, ...electronFlags, ...process.argv.slice(2)], { cwd: process.cwd() })
