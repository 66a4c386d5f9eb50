/* What stands in for sheet.c where there is no libharu. */
#include "cli/gen/formats.h"

bool sheet_write(Output *output, const Request *request, WrError *error) {
    (void)output, (void)request;
    return wr_fail(error, "sheet: this program was built without libharu, which writes the PDF; "
                          "install it (Debian's libhpdf-dev) and set up the build again");
}
