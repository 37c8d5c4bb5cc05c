// Prints the notices of the crates that the executables link, for the targets given.

import { crates } from "./cargo";
import { notices } from "./licences";

const linked = process.argv.slice(2).flatMap((target) => crates("pasapas", target));
process.stdout.write(`${notices([...new Map(linked.map((crate) => [crate.folder, crate])).values()])}\n`);
