// The page loads htmx as a classic script. The npm package is installed only for these types.
declare const htmx: typeof import("htmx.org").default;
