#include "simulation/base/table_reader.h"
#include "tests/support/dataset_files.h"

#include <QStringEncoder>
#include <QTest>

using namespace fedprint;
using fixtures::refusalOf;

class TableReaderTest : public QObject
{
    Q_OBJECT

    static TextTable tableOf(const QByteArray& bytes, const TableOptions& options = {})
    {
        return TextTable::parse(bytes.toStdString(), "sites.csv", options);
    }

private Q_SLOTS:
    void everyWayOfSavingGivesTheSameTable_data()
    {
        const QByteArray clean = "site,country,pue,share\nZürich,CH,1.67,0.853\nWindhoek,NA,1234.5,0.147\n";
        const QByteArray semicolons = QByteArray(clean).replace(',', ';').replace('.', ',');
        const auto encoded = [&](QStringConverter::Encoding encoding, QStringConverter::Flags flags = {}) {
            return QByteArray(QStringEncoder(encoding, flags).encode(QString::fromUtf8(clean)));
        };
        const auto changed = [&](const char* from, const char* to) { return QByteArray(clean).replace(from, to); };
        const QList<std::pair<const char*, QByteArray>> files{
            {"clean", clean},
            {"no last line end", clean.chopped(1)},
            {"CRLF", changed("\n", "\r\n")},
            {"CR", changed("\n", "\r")},
            {"CRCRLF", changed("\n", "\r\r\n")},
            {"BOM", "\xEF\xBB\xBF" + clean},
            {"UTF-16LE", encoded(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)},
            {"UTF-16BE", encoded(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom)},
            {"UTF-16 without BOM", encoded(QStringConverter::Utf16LE)},
            {"Windows-1252", encoded(QStringConverter::Latin1)},
            {"semicolons and decimal commas", semicolons},
            {"separator named", "sep=;\n" + semicolons},
            {"tabs", changed(",", "\t")},
            {"tabs and decimal commas", QByteArray(semicolons).replace(';', '\t')},
            {"bars", changed(",", "|")},
            {"spaces", changed(",", " , ")},
            {"quoted", '"' + changed(",", "\",\"").replace('\n', "\"\n\"").chopped(1)},
            {"quoted decimal comma", changed("1.67", "\"1,67\"")},
            {"thousands", changed("1234.5", "\"1,234.5\"")},
            {"German thousands", QByteArray(semicolons).replace("1234", "1.234")},
            {"French thousands", QByteArray(semicolons).replace("1234", "1\u202F234")},
            {"percent", changed("0.853", "85.3%").replace("0.147", "14.7 %")},
            {"capitals", changed("site,country,pue", "SITE,Country,P.U.E.")},
            {"titles", "Our sites\nExported 1 May, 2024; final\n\n" + clean},
            {"padded titles", "Our sites;;;\nBy, for once, us;;;\n;;;\n" + semicolons},
            {"blank rows", "\n\n" + changed("\n", "\n,,,\n\n")},
            {"fenced", "```csv\n" + clean + "```\n"},
            {"margins", ',' + changed("\n", ",,\n,")},
            {"header repeated", changed("Windhoek", "site,country,pue,share\nWindhoek")},
        };
        QTest::addColumn<QByteArray>("bytes");
        for (const auto& [name, bytes] : files)
            QTest::newRow(name) << bytes;
    }

    void everyWayOfSavingGivesTheSameTable()
    {
        QFETCH(QByteArray, bytes);
        const TextTable table = tableOf(bytes);
        QCOMPARE(table.header().size(), 4U);
        QCOMPARE(table.rowCount(), 2U);
        QCOMPARE(table.text(0, table.column({"name", "site"})), "Zürich");
        QCOMPARE(table.text(1, table.column({"country"})), "NA");
        QVERIFY(table.number(0, table.column({"pue"})) == 1.67);
        QVERIFY(table.number(1, 2) == 1234.5);
        QVERIFY(table.number(0, 3) == 0.853);
        QCOMPARE(table.width(1), 4U);
    }

    void quotedCellsKeepSeparatorsQuotesAndLines()
    {
        const TextTable table = tableOf("a,b\n\"x, \"\"y\"\"\nz\",1\n5\" disk,p;q\n");
        QCOMPARE(table.text(0, 0), "x, \"y\"\nz");
        QCOMPARE(table.text(1, 0), "5\" disk");
        QCOMPARE(table.text(1, 1), "p;q");
        QCOMPARE(table.line(1), 4U);
    }

    void anAmbiguousNumberIsSettledByItsTableOrRefused()
    {
        QVERIFY(tableOf("a;b\nx;1,234\ny;2,5").number(0, 1) == 1.234);
        QVERIFY(tableOf("a;b\n0,5;1.234").number(0, 1) == 1234);
        QVERIFY(tableOf("a,b\n0.5,\"1,234\"").number(0, 1) == 1234);
        QVERIFY(tableOf("a,b\nx,1.234").number(0, 1) == 1.234);
        for (const char* bytes : {"a;b\nx;1,234", "a;b\nx;1.234", "a,b\nx,\"1,234\""})
            QVERIFY(refusalOf([&] { tableOf(bytes).number(0, 1); }).contains("row 2, column \"b\""));
    }

    void textIsNeverReadAsZero()
    {
        for (const QByteArray cell : {"high", "27.29.5", "1,2,3", "12 W", "1e999", "inf", "%", "1 2"})
            QVERIFY2(refusalOf([&] { tableOf("t\n\na;b\nx;" + cell).number(0, 1); }).contains("sites.csv, row 4"),
                     cell);
        for (const QByteArray cell : {"", "NA", "n/a", "NaN", "-"}) {
            const TextTable table = tableOf("a;b\nx;" + cell);
            QVERIFY(!table.number(0, 1));
            QVERIFY(refusalOf([&] { table.requiredNumber(0, 1); }).contains("missing"));
        }
    }

    void narrowTablesFindTheirHeader()
    {
        QVERIFY(tableOf("value\n1,5\n2,25\n").number(1, 0) == 2.25);
        for (const char* bytes : {"Run 4, final\n\nround,acc\n1,0.5\n2,0.6", "Exported:,today\nround,acc\n1,0.5\n2,0.6",
                                  "One\nTwo\nThree\nround,acc\n1,0.5", "round,acc\n\n1,0.5\n2,0.6"})
            QVERIFY2(tableOf(bytes).header() == (std::vector<std::string>{"round", "acc"}), bytes);
        QCOMPARE(tableOf("Run 4, final\nround,acc\n1,0.5", {.headerHints = {"Round"}}).rowCount(), 1U);
        QCOMPARE(tableOf(",acc\n0,0.5\n1,0.6").column({"acc"}), 1U);
    }

    void aTableMayHaveNoHeader()
    {
        QVERIFY(tableOf("1,2,x\n3,4,y").headerLooksLikeData());
        const TextTable table = tableOf("1,2,x\n3,4,y", {.noHeader = true});
        QCOMPARE(table.rowCount(), 2U);
        QCOMPARE(table.column({"3"}), 2U);
    }

    void raggedRowsAreRefusedOrLeftToTheCaller()
    {
        const QByteArray bytes = "a,b,c\n1,2,3\n1,2,3,4\n1\n5,6,7\n";
        QVERIFY(refusalOf([&] { tableOf(bytes); }).contains("row 3 has 4 cells"));
        const TextTable table = tableOf(bytes, {.keepRaggedRows = true});
        QCOMPARE(table.width(1), 4U);
        QCOMPARE(table.width(2), 1U);
        QCOMPARE(table.text(2, 2), "");
    }

    void whatIsNoTableIsRefusedByName()
    {
        for (const QByteArray& bytes : {QByteArray(), QByteArray(",,\n\n"), QByteArray("a,b\n1,\"cut"),
                                        fixtures::zipOf({{"xl/workbook.xml", "<x/>"}})})
            QVERIFY(refusalOf([&] { tableOf(bytes); }).contains("sites.csv"));
        QVERIFY(refusalOf([] { TextTable::read("absent.csv"); }).contains("absent.csv does not exist"));
        QVERIFY(refusalOf([] { tableOf("a,b\n1,2").column({"pue"}); }).contains("\"pue\". Its columns are: a, b"));
    }

    void everyShortArrangementOfMarksIsReadOrRefused()
    {
        const QByteArray marks = ",;\n\" 1";
        constexpr int arrangements = 6 * 6 * 6 * 6 * 6 * 6;
        for (int number = 0; number < arrangements; ++number) {
            QByteArray bytes;
            for (int place = 1; place < arrangements; place *= 6)
                bytes += marks[number / place % 6];
            const QString refusal = refusalOf([&] { tableOf(bytes); });
            QVERIFY2(refusal.contains("sites.csv") || !tableOf(bytes).header().empty(), bytes.toHex());
        }
    }

    void encodingsCoverTheirWholeRange()
    {
        QCOMPARE(decodedText("\x80 \x96 \xE9"), "€ – é");
        QCOMPARE(decodedText(QByteArray::fromHex("fffe3cd831df8220").toStdString()), "🌱₂");
        QByteArray latin1;
        for (int code = 1; code < 256; ++code)
            if (code != '\r' && (code < 0x80 || code >= 0xA0))
                latin1 += static_cast<char>(code);
        QCOMPARE(decodedText(latin1.toStdString()), QString::fromLatin1(latin1).toStdString());
        QCOMPARE(decodedText("\xEF\xBB\xBF\xEF\xBB\xBFé"), "é");
        QCOMPARE(decodedText("\xEF\xBB\xBFZ\xFCrich"), "Zürich");
        QCOMPARE(decodedText(""), "");
    }

    /// A detector that goes by letter frequencies fails on many of these.
    void oneAccentIsEnoughWhereverItStands()
    {
        using Converter = QStringConverter;
        const QString prose = QString("the name of the site, and of the country that it is in\n").repeated(400);
        for (const QString word : {"Zürich", "São Paulo", "Århus", "A Coruña", "Tromsø", "café", "Gießen", "plain"}) {
            for (const QString& text : {word, "x,y\n1,2\n3," + word + '\n', prose + word, word + prose}) {
                const auto decoded = [&](Converter::Encoding encoding, Converter::Flags flags = {}) {
                    return decodedText(QByteArray(QStringEncoder(encoding, flags).encode(text)).toStdString());
                };
                QCOMPARE(decoded(Converter::Latin1), text.toStdString());
                for (const auto encoding : {Converter::Utf8, Converter::Utf16LE, Converter::Utf16BE}) {
                    QCOMPARE(decoded(encoding), text.toStdString());
                    QCOMPARE(decoded(encoding, Converter::Flag::WriteBom), text.toStdString());
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(TableReaderTest)
#include "table_reader_test.moc"
