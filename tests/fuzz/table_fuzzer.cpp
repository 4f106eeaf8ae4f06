// The shared table reader and the decoding of text.
#include "simulation/base/table_reader.h"
#include "tests/fuzz/fuzz_input.h"

#include <cmath>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace fedprint;
    TableOptions options{.keepRaggedRows = size % 2 == 0, .noHeader = size % 7 == 0};
    if (size % 3 == 0)
        options.headerHints = {"round", "country"};
    fuzz::mayRefuse([&] {
        const TextTable table = TextTable::parse(fuzz::bytesOf(data, size), "fuzz.csv", options);
        fuzz::promise(!table.header().empty());
        table.headerLooksLikeData();
        fuzz::mayRefuse([&] { table.column({"accuracy", table.header().back()}); });
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            for (std::size_t column = 0; column <= table.width(row); ++column) {
                if (table.isNumber(row, column) || table.isMissing(row, column) || row == 0)
                    fuzz::mayRefuse([&] { fuzz::promise(std::isfinite(table.number(row, column).value_or(0))); });
            }
        }
    });
    return 0;
}
