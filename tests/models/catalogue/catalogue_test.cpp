#include "models/catalogue/bundled_table.h"
#include "models/catalogue/catalogue.h"
#include "models/catalogue/hardware_catalogue.h"
#include "models/catalogue/user_catalogue.h"
#include "simulation/base/error.h"
#include "simulation/carbon/pricing.h"
#include "simulation/scenario/figures_json.h"

#include <QTemporaryDir>
#include <QTest>

#include <nlohmann/json.hpp>

using namespace fedprint;

class CatalogueTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_home;

    QString written(const QString& name, const QByteArray& bytes) const
    {
        QFile file(m_home->filePath(name));
        QDir().mkpath(QFileInfo(file).path());
        return file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 ? file.fileName() : QString();
    }

private Q_SLOTS:
    void init()
    {
        m_home = std::make_unique<QTemporaryDir>();
        qputenv("XDG_DATA_HOME", m_home->path().toUtf8());
    }

    void findsHardwareByAnySpelling_data()
    {
        QTest::addColumn<QString>("entry");
        const auto row = [](const char* spelling, const char* entry) { QTest::newRow(spelling) << entry; };
        row("Intel(R) Core(TM) i5-1335U", "Intel Core i5-1335U");
        row("intel core i5-1335u", "Intel Core i5-1335U");
        row("13th Gen Intel(R) Core(TM) i5-1335U", "Intel Core i5-1335U");
        row("Intel® Core™ i7-8650U CPU @ 1.90GHz", "Intel Core i7-8650U");
        row("i7-1250U", "Intel Core i7-1250U");
        row("Intel(R) Xeon(R) CPU E5-2650 0 @ 2.00GHz", "Intel Xeon E5-2650");
        row("Intel(R) Xeon(R) CPU E5-2650 v2 @ 2.60GHz", "Intel Xeon E5-2650 v2");
        row("AMD Ryzen 9 5950X 16-Core Processor", "AMD Ryzen 9 5950X");
        row("AMD Ryzen 7 5800H with Radeon Graphics", "AMD Ryzen 7 5800H");
        row("AMD FX(tm)-9590 Eight-Core Processor", "AMD FX-9590");
        row("Tesla V100-SXM2-16GB", "NVIDIA Tesla V100 SXM2 16 GB");
        row("V100", "NVIDIA Tesla V100");
        row("K80", "NVIDIA Tesla K80");
        row("NVIDIA Tegra X2", "NVIDIA Jetson TX2");
        row("Jetson TX2", "NVIDIA Jetson TX2");
        row("NVIDIA GeForce RTX 4070 Laptop GPU", "NVIDIA GeForce RTX 4070 Mobile");
        row("Raspberry Pi 4 Model B Rev 1.4", "Raspberry Pi 4");
        row("NVIDIA A100 80GB PCIe", "NVIDIA A100 PCIe");
        row("NVIDIA A100-PCIE-40GB", "NVIDIA A100 PCIe 40 GB");
        row("8 x NVIDIA A100-SXM4-40GB", "NVIDIA A100 SXM4 40 GB");
        row("NVIDIA H100 NVL", "NVIDIA H100 NVL");
        row("NVIDIA H100 80GB HBM3", "NVIDIA H100 SXM5 80GB");
        row("NVIDIA GeForce RTX 3070 Laptop GPU", "NVIDIA GeForce RTX 3070 Mobile");
        row("NVIDIA GeForce RTX 4060 Laptop GPU", "NVIDIA GeForce RTX 4060 Laptop");
        row("GeForce RTX 2070 with Max-Q Design", "NVIDIA GeForce RTX 2070 Max-Q");
        row("NVIDIA RTX 6000 Ada Generation", "NVIDIA RTX 6000 Ada");
        row("NVIDIA GeForce GTX 1650", "NVIDIA GeForce GTX 1650");
        row("12th Gen Intel(R) Core(TM) i5-1235U", "Intel Core i5-1235U");
        row("Intel(R) Core(TM) i9-14900K", "Intel Core i9-14900K");
        row("pixel 7", "Google Pixel 7");
    }
    void findsHardwareByAnySpelling()
    {
        QFETCH(QString, entry);
        const auto found = findHardware(QTest::currentDataTag());
        QVERIFY(found);
        QCOMPARE(QString::fromStdString(found->name), entry);
    }

    void neverBorrowsAnotherChip()
    {
        for (const char* name : {"Intel Core i5-1336U", "Intel Core i5-1335", "Intel Core i5-1335UX", "AMD A10",
                                 "AMD Core i7-8650U", "NVIDIA Tesla V101", "Raspberry Pi 50", "Intel", "", "Zorg 9000"})
            QVERIFY2(!findHardware(name), name);

        Scenario scenario;
        scenario.deployment.clients[0].hardware = "Intel Core i5-1335X";
        completeFigures(scenario);
        const std::vector<Problem> problems = problemsOf(scenario);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].key, "clients.hardware");
        QVERIFY(problems[0].message.find("Intel Core i5-1335U") != std::string::npos);
        QVERIFY(problems[0].message.find("clients.power_w") != std::string::npos);
        scenario.deployment.clients[0].powerW = 12;
        QVERIFY(problemsOf(scenario).empty());
    }

    void suggestsTheSameModelNumberFirst()
    {
        for (const auto& [typed, number] :
             {std::pair("NVIDIA A100X 80GB PCIe", "A100"), {"RTX 3070 Notebook", "3070"}}) {
            const std::vector<std::string> names = suggestNames(Lookup::Hardware, typed);
            QVERIFY(!names.empty());
            for (const std::string& name : names)
                QVERIFY2(name.find(number) != std::string::npos, name.c_str());
        }
    }

    void listsRatingsAndNotTurboLimits()
    {
        for (const auto& [name, watts] :
             {std::pair("i5-1335U", 15), {"i7-1270P", 28}, {"i7-12700K", 125}, {"RTX 3080", 320}, {"A10G", 300}})
            QCOMPARE(findHardware(name)->powerW.value_or(Figure()).value, watts);
        QCOMPARE(findHardware("Apple M2")->powerW.value_or(Figure()).provenance, Provenance::Assumed);
    }

    void everyDeviceFindsItselfAndCanBePriced()
    {
        const std::vector<std::string> names = bundledHardwareNames();
        QVERIFY(names.size() > 4000);
        Figures sample;
        for (std::size_t index = 0; index < names.size(); ++index) {
            const auto device =
                std::make_shared<HardwareFigures>(bundledHardware(names[index]).value_or(HardwareFigures()));
            QCOMPARE(device->name, names[index]);
            for (const auto& figure :
                 {device->powerW, device->idlePowerW, device->gflops, device->embodiedKg, device->linkMbps})
                QVERIFY2(figure && figure->value > 0 && !figure->source.empty() &&
                             (figure->year > 0 || figure->provenance == Provenance::Assumed),
                         names[index].c_str());
            if (index < 400 && index % 5 == 0)
                sample.hardware[names[index]] = device;
        }
        QVERIFY(toJson(figuresFromJson(toJson(sample))) == toJson(sample));
    }

    void everyDeviceTakesItsOwnClass()
    {
        const TextTable classes = bundledTable("device_classes.csv");
        std::map<std::string, std::string> kinds;
        for (std::size_t row = 0; row < classes.rowCount(); ++row)
            kinds[BundledRow{classes, row}.text("class")] = BundledRow{classes, row}.text("kind");
        const TextTable devices = bundledTable("devices.csv");
        for (std::size_t index = 0; index < devices.rowCount(); ++index) {
            const BundledRow row{devices, index};
            QCOMPARE(hardwareKindId(findHardware(row.text("name"))->kind), kinds.at(row.text("class")));
        }
    }

    void defaultsHaveEveryFigure()
    {
        Scenario scenario;
        completeFigures(scenario);
        QVERIFY(problemsOf(scenario).empty());
        for (const std::size_t site : {0, 1}) {
            const ResolvedSite resolved = resolve(siteAt(scenario, site), scenario.figures);
            QVERIFY(resolved.efficiency && resolved.embodiedKg && resolved.hardware->idlePowerW &&
                    resolved.hardware->linkMbps);
        }
    }

    void findsLocationsInEveryForm()
    {
        for (const char* name : {"DE", "de", "DEU", "Germany", " germany "})
            QCOMPARE(findLocation(name)->name, "Germany");
        QCOMPARE(findLocation("NA")->name, "Namibia");
        QCOMPARE(findLocation("Côte d’Ivoire")->name, "Cote d'Ivoire");
        QCOMPARE(findLocation("USA")->name, "United States");
        QCOMPARE(findLocation("CA")->name, "Canada");
        QCOMPARE(findLocation("US-CA")->name, "California");
        QCOMPARE(findLocation("BR-N")->name, "North Brazil (grid zone)");
        QCOMPARE(findLocation("CF")->gridGPerKwh.value, 0);
        QCOMPARE(findLocation("DE@2019")->gridGPerKwh.year, 2019);
        QVERIFY(findLocation("DE@2005")->gridGPerKwh.value > findLocation("DE")->gridGPerKwh.value);
        QVERIFY(!findLocation("DE@1980"));
        QCOMPARE(suggestNames(Lookup::Location, "Germny").front(), "Germany");

        const auto region = findLocation("aws:eu-central-1");
        QCOMPARE(region->pue.value_or(Figure()).value, 1.135);
        QCOMPARE(region->gridGPerKwh, findLocation("zone:DE")->gridGPerKwh);
        QCOMPARE(region->hourly.size(), 24U);

        QCOMPARE(findLocation("mix:coal=30+wind=70")->gridGPerKwh.value, 0.3 * 820 + 0.7 * 11);
        QCOMPARE(findLocation("mix: coal = 0,3; wind = 0,7")->gridGPerKwh.value, 0.3 * 820 + 0.7 * 11);
        for (const char* name : {"mix:", "mix:coal=0", "mix:peat=3", "mix:coal=-1", "mix:coal=3 x"})
            QVERIFY2(!findLocation(name), name);
        for (const CatalogueEntry& entry : catalogueEntries(Lookup::Location))
            QCOMPARE(QString::fromStdString(findLocation(entry.text.toStdString())->name), entry.name);
    }

    void storedFiguresOutliveTheCatalogue()
    {
        Scenario scenario;
        scenario.figures.locations["DE"] = std::make_shared<LocationFigures>(LocationFigures{"Germany", {1, 1, 1}});
        scenario.figures.locations["PL"] = findLocation("PL");
        scenario.sweep = {{"clients.location", {Value("FR")}}};
        completeFigures(scenario);
        QCOMPARE(scenario.figures.locations.at("DE")->gridGPerKwh.value, 1);
        QVERIFY(scenario.figures.locations.contains("FR"));
        QVERIFY(!scenario.figures.locations.contains("PL"));
        refreshFigures(scenario);
        QVERIFY(scenario.figures.locations.at("DE")->gridGPerKwh.value > 100);
    }

    void damagedFiguresAreRefused()
    {
        Scenario scenario;
        completeFigures(scenario);
        for (const char* path : {"/locations/DE/grid_g_per_kwh/value", "/locations/DE/hourly/3", "/locations",
                                 "/hardware/NVIDIA Tesla T4/gflops/low", "/hardware/NVIDIA Tesla T4/kind"}) {
            for (const nlohmann::ordered_json& bad : {nlohmann::ordered_json(-1), nlohmann::ordered_json("x")}) {
                auto json = toJson(scenario.figures);
                json[nlohmann::ordered_json::json_pointer(path)] = bad;
                QVERIFY_THROWS_EXCEPTION(InputError, figuresFromJson(json));
            }
        }
    }

    void theRooflineIsNearQiusTimings()
    {
        int checked = 0;
        for (const char* name : {"V100", "K80", "Jetson TX2"}) {
            for (const auto device = findHardware(name); const PublishedTiming& timing : device->timings) {
                Scenario scenario;
                scenario.training = {.source = Source::Estimate, .model = timing.model};
                scenario.training.dataset =
                    timing.imageSize == 28 ? "fashion-mnist" : (timing.imageSize == 32 ? "cifar-10" : "imagenet");
                scenario.deployment.clients[0].hardware = name;
                completeFigures(scenario);
                const Trace trace = estimateTrace(scenario);
                const ResolvedSite site = resolveSiteAt(scenario, 0);
                QCOMPARE(pricingOf(trace, scenario).sites[0].basis, TimeBasis::PublishedTiming);
                const DeviceSpeed speed = modelledSpeed(siteAt(scenario, 0), site, trace.model);
                const double modelled = stepTimeOf(speed, deviceWorkOf(trace, scenario)).total / 32;
                const double ratio = modelled / timing.secondsPerSample.value;
                qInfo("%s, %s: published %.3g ms, modelled %.3g ms, ratio %.2f", name,
                      scenario.training.dataset.c_str(), timing.secondsPerSample.value * 1000, modelled * 1000, ratio);
                QVERIFY(ratio > 1.0 / 3 && ratio < 3);
                ++checked;
            }
        }
        QCOMPARE(checked, 8);
    }

    void usersAddAndRemoveEntries()
    {
        saveUserEntry(HardwareFigures{.name = "Ward Box 2", .powerW = Figure{40, 40, 40}});
        saveUserEntry(LocationFigures{.name = "Our roof", .gridGPerKwh = {45, 45, 45}});
        QCOMPARE(findHardware("ward box 2")->name, "Ward Box 2");
        QCOMPARE(findLocation("our roof")->gridGPerKwh.value, 45);
        QCOMPARE(catalogueEntries(Lookup::Location).front().name, "Our roof");
        QVERIFY_THROWS_EXCEPTION(InputError, saveUserEntry(HardwareFigures{.name = "No power"}));
        QVERIFY_THROWS_EXCEPTION(InputError, saveUserEntry(LocationFigures{"Negative", {-1, -1, -1}}));
        removeUserEntry(Lookup::Hardware, "Ward Box 2");
        QVERIFY(!findHardware("Ward Box 2"));
        QVERIFY(findLocation("Our roof"));
    }

    void aDamagedUserFileIsKept()
    {
        const QString path = written("fedprint/catalogue.json", "{\"hardware\": {");
        QVERIFY(findHardware("V100"));
        QVERIFY(userCatalogueProblem().contains(path));
        QVERIFY_THROWS_EXCEPTION(InputError, saveUserEntry(LocationFigures{"Roof", {1, 1, 1}}));
        QCOMPARE(QFileInfo(path).size(), 14);
    }

    void readsAPassMarkTable()
    {
        QVERIFY(!findHardware("Intel Core i3-8100")->efficiency);
        QCOMPARE(importPassMark(written("marks.csv", "cpuName,cpuMark,TDP,powerPerf,testDate\n"
                                                     "Intel Core i3-8100 @ 3.60GHz,6500,65,100.5,2017\n"
                                                     "Zorg 9000,12568,10,\"1,256.80\",2022\n"
                                                     "Zorg 1,900,,,2020\n")),
                 3U);
        QCOMPARE(findHardware("Intel Core i3-8100")->efficiency.value_or(Figure()).value, 100.5);
        QCOMPARE(findHardware("Zorg 9000")->efficiency.value_or(Figure()).value, 1256.8);
        QVERIFY(!findHardware("Zorg 1"));
        QVERIFY_THROWS_EXCEPTION(InputError, importPassMark(written("other.csv", "a,b\n1,2\n")));
        QVERIFY(findHardware("Zorg 9000"));
        forgetPassMark();
        QVERIFY(!findHardware("Zorg 9000"));
    }
};

QTEST_GUILESS_MAIN(CatalogueTest)
#include "catalogue_test.moc"
