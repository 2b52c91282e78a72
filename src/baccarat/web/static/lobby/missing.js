/** The page for an address that leads nowhere. */

import { t } from "../lib/text.js";
import { showFailure } from "../ui/failure.js";
import { siteHeader } from "../ui/header.js";

siteHeader(null);
showFailure(t("There is no such page"), t("Check the link. Part of it may be missing."));
