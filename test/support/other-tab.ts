// A page that calls the table in the browser's storage, as a script would call a server.
import { BrowserStorage } from "../../src/stores/browser/browser-storage.js";
import { host } from "../../src/surroundings.js";
import { Campaigns } from "../../src/table/campaigns.js";
import { inPage } from "../../src/web/standalone/in-page.js";

const transport = BrowserStorage.open({}).then((storage) => inPage(new Campaigns(storage, host)));
window.request = async (request) =>
  (await transport).request(request).catch(({ code, message }) => ({ ok: false, code, message }));
