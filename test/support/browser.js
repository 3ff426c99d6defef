import { chromium } from 'playwright-core';
import { program } from './project.js';

/** Starts the Chromium on PATH, with its own network traffic off. Skips the test or suite where there is none. */
export function launchBrowser(test) {
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
  return chromium.launch({ executablePath: program(test, 'chromium'), args });
}
