// Prints the errors and warnings that Khronos's validator finds in a .glb, one a line.
import { readFileSync } from 'node:fs';
import { argv } from 'node:process';
import validator from 'gltf-validator';

const warning = 1;
const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(argv[2])), { maxIssues: 100 });
for (const { severity, code, pointer, message } of issues.messages) {
  if (severity <= warning) console.log(code, pointer, message);
}
