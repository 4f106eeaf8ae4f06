// Studies with their settings, figures and traces; cache records; PassMark tables; and what people type as a setting,
// a hardware name or a location. The first byte chooses the kind.
#include "models/catalogue/entry.h"
#include "models/catalogue/user_catalogue.h"
#include "models/study/assignments.h"
#include "models/study/study_file.h"
#include "simulation/base/text.h"
#include "simulation/data/cache/cache_record.h"
#include "tests/fuzz/fuzz_input.h"

namespace fedprint::fuzz
{
namespace
{

void readFuzzedText(std::uint8_t kind, const std::string& text, const Scratch& folder)
{
    Scenario scenario;
    switch (kind % 6) {
    case 0:
        return promise(!studyFromBytes(QByteArray::fromStdString(text)).scenarios.empty());
    case 1:
        return applyAssignments(scenario, split(text.substr(0, 400), '\n'));
    case 2:
        return applyAssignments(scenario, {}, {text.substr(0, 200)});
    case 3:
        parseTypedNumber(QString::fromStdString(text), QLocale(QLocale::German));
        findHardware(text);
        findLocation(text);
        return;
    case 4:
        readCacheRecord(folder.write("record", text));
        return;
    default:
        importPassMark(QString::fromStdString(folder.write("marks.csv", text)));
        forgetPassMark();
    }
}

} // namespace
} // namespace fedprint::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace fedprint;
    static const fuzz::Scratch folder;
    static const bool ownCatalogue = qputenv("XDG_DATA_HOME", folder.path().c_str());
    fuzz::promise(ownCatalogue);
    if (size > 0)
        fuzz::mayRefuse([&] { fuzz::readFuzzedText(data[0], std::string(fuzz::bytesOf(data + 1, size - 1)), folder); });
    return 0;
}
