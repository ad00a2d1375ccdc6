import { render } from "preact";
import { BenchPage } from "./page.tsx";

render(<BenchPage />, document.getElementById("app")!);
