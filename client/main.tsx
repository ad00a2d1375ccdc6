import { render } from "preact";
import { App } from "./app/app.tsx";
import { exported } from "./app/exported.ts";
import { acceptDrops } from "./app/files.ts";
import { attempt } from "./app/messages.ts";
import { wakeAudio } from "./audio/speaker.ts";
import { finishSignIn } from "./identity/sign-in.ts";
import { Title } from "./menu/title.tsx";
import { hasWebGL2 } from "./scene/surface.ts";
import { keepApart } from "./storage/database.ts";

const unsupported = (
  <Title>
    <p class="card" role="alert">
      {exported?.title ?? "Lockstride"} needs WebGL2, and this browser does not offer it. Turn on hardware acceleration
      in the browser's settings, or try a current Chrome, Firefox or Safari.
    </p>
  </Title>
);

const root = document.getElementById("app")!;

if (!exported && location.pathname.endsWith("/admin")) {
  void import("./admin/page.tsx").then(({ AdminPage }) => render(<AdminPage />, root));
} else {
  keepApart(exported?.id);
  const drawable = hasWebGL2();
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => void wakeAudio().catch(reportError));
  if (drawable) acceptDrops();
  render(drawable ? <App /> : unsupported, root);
  if (!exported) attempt("Could not sign in", finishSignIn());
}
