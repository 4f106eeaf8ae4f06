#include "models/measure/energy_counter.h"

#include <QLibrary>
#include <QTest>

using namespace fedprint;

class EnergyCounterTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    /// Once loaded, the stand-ins answer to their names before any real driver does.
    void initTestCase()
    {
        for (const char* name : {"libcuda.so.1", "libnvidia-ml.so.1"})
            QVERIFY(QLibrary(QCoreApplication::applicationDirPath() + "/stand-ins/" + name).load());
    }

    void theCardThatCudaUsesIsMetered_data()
    {
        QTest::addColumn<QByteArray>("visible");
        QTest::addColumn<QString>("card");
        QTest::addColumn<double>("joules");
        QTest::newRow("CUDA's own order") << QByteArray("unset") << "Fast" << 2.0;
        QTest::newRow("index") << QByteArray("2") << "Slow" << 1.0;
        QTest::newRow("list") << QByteArray("1,0") << "Divided" << 3.0;
        QTest::newRow("UUID") << QByteArray("GPU-bbbb-2222") << "Fast" << 2.0;
        QTest::newRow("start of a UUID") << QByteArray("GPU-cc") << "Divided" << 3.0;
        QTest::newRow("MIG") << QByteArray("MIG-dddd-4444") << "Divided" << 3.0;
        QTest::newRow("none") << QByteArray("-1") << "" << 0.0;
    }

    void theCardThatCudaUsesIsMetered()
    {
        QFETCH(QByteArray, visible);
        QVERIFY(visible == "unset" ? qunsetenv("CUDA_VISIBLE_DEVICES") : qputenv("CUDA_VISIBLE_DEVICES", visible));
        const EnergyCounter counter(true);
        QTEST(counter.gpuName(), "card");
        QTEST(counter.gpuJoules().value_or(0), "joules");
        QVERIFY(!EnergyCounter(false).gpuJoules());
    }
};

QTEST_GUILESS_MAIN(EnergyCounterTest)
#include "energy_counter_test.moc"
