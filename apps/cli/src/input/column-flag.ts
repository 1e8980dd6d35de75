import { InvalidArgumentError, Option } from "commander";
import { type ReadOptions, roles } from "./options.js";

type Columns = NonNullable<ReadOptions["columns"]>;

function addColumn(argument: string, columns: Columns = {}): Columns {
  const role = roles.find((name) => argument.startsWith(`${name}=`));
  if (!role) throw new InvalidArgumentError(`Write ROLE=NAME, where ROLE is one of ${roles.join(", ")}.`);
  const name = argument.slice(role.length + 1);
  if (role === "text") return { ...columns, text: [columns.text ?? [], name].flat() };
  if (role in columns) throw new InvalidArgumentError(`Only one column can be the ${role}.`);
  return { ...columns, [role]: name };
}

/** The repeatable `--column ROLE=NAME` flag, whose parsed value is `ReadOptions["columns"]`. */
export function columnOption(): Option {
  const help = `use this column for a role (${roles.join(", ")}); repeatable; ROLE= leaves one out`;
  return new Option("--column <ROLE=NAME>", help).argParser(addColumn);
}
