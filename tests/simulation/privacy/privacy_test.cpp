#include "simulation/base/random.h"
#include "simulation/privacy/accountant.h"
#include "simulation/privacy/secure_sum.h"

#include <QFile>
#include <QTest>

using namespace fedprint;

class PrivacyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void agreesWithDpAccounting()
    {
        QFile table("tests/simulation/privacy/epsilons.csv");
        QVERIFY(table.open(QIODevice::ReadOnly));
        const QList<QByteArray> rows = table.readAll().trimmed().split('\n').mid(1);
        QVERIFY(rows.size() >= 10);
        double worst = 0;
        for (const QByteArray& row : rows) {
            const QList<QByteArray> cells = row.split(',');
            const double rate = cells[1].toDouble() / cells[0].toDouble();
            const double noise = cells[2].toDouble();
            const double expected = cells[5].toDouble();
            const double epsilon = PrivacyAccountant(rate, noise).epsilon(cells[3].toInt(), cells[4].toDouble());
            worst = std::max(worst, std::abs(epsilon / expected - 1));
            QVERIFY2(worst < 0.01, (row + " gave " + QByteArray::number(epsilon)).constData());
            const auto found = PrivacyAccountant::calibrated(rate, cells[3].toInt(), expected, cells[4].toDouble());
            QVERIFY2(std::abs(found.noiseMultiplier() / noise - 1) < 0.01, row.constData());
        }
        qInfo("largest relative difference: %.2g", worst);
    }

    void neverSpendsMoreThanTheBudget()
    {
        for (const double epsilon : {1e-3, 0.5, 8.0, 1e6}) {
            for (const double rate : {1e-4, 0.5, 1.0}) {
                const auto accountant = PrivacyAccountant::calibrated(rate, 50, epsilon, 1e-5);
                QVERIFY(accountant.epsilon(50, 1e-5) <= epsilon);
                QVERIFY(accountant.epsilon(10, 1e-5) <= accountant.epsilon(50, 1e-5));
            }
        }
    }

    void fewerParticipantsNeverNeedMoreNoise()
    {
        const double everyone = PrivacyAccountant::calibrated(1, 10, 1, 1e-5).noiseMultiplier();
        QVERIFY(std::abs(everyone - 12.8) < 0.05);
        QCOMPARE(PrivacyAccountant::calibrated(0.9, 10, 1, 1e-5).noiseMultiplier(), everyone);
        for (const double noise : {0.5, 2.0, 20.0}) {
            double before = 0;
            for (int tenths = 1; tenths <= 10; ++tenths) {
                const double spent = PrivacyAccountant(tenths / 10.0, noise).epsilon(10, 1e-5);
                QVERIFY(spent >= before);
                before = spent;
            }
        }
    }

    void onlyRandomSelectionIsAmplified()
    {
        TrainingSpec spec{.clients = 1000, .participation = 0.01};
        const double amplified = PrivacyAccountant::calibrated(spec).noiseMultiplier();
        const double everyone =
            PrivacyAccountant::calibrated(1, spec.rounds, spec.epsilon, spec.delta).noiseMultiplier();
        QVERIFY(amplified < everyone / 2);
        for (const Selection selection : {Selection::RoundRobin, Selection::CarbonAware}) {
            spec.selection = selection;
            QCOMPARE(PrivacyAccountant::calibrated(spec).noiseMultiplier(), everyone);
        }
    }

    void masksCancelWhoeverDropsOut()
    {
        Rng rng = streamFor(7, Purpose::Masks);
        std::uniform_real_distribution<float> anyValue(-500, 500);
        for (const std::size_t cohort : {2, 3, 4, 5, 17, 18, 21, 22, 64, 100}) {
            SecureSum sum(1, 1, cohort, 3);
            std::vector<double> expected(3);
            for (std::size_t member = 0; member < cohort; ++member) {
                if (cohort % 3 != 1 && rng() % 4 == 0)
                    continue;
                const std::vector<float> values{anyValue(rng), 511, -511};
                sum.add(member, sum.masked(member, values, 1));
                std::ranges::transform(expected, values, expected.begin(), std::plus());
            }
            const std::vector<double> revealed = sum.reveal();
            for (std::size_t index = 0; index < 3; ++index)
                QVERIFY(std::abs(revealed[index] - expected[index]) <= SecureSum::Resolution * cohort);
        }
    }

    void aMaskedUpdateLooksUniform()
    {
        const std::vector<float> zeros(4000);
        const auto words = SecureSum(1, 1, 4, zeros.size()).masked(2, zeros, 1);
        for (int bit = 0; bit < 34; ++bit) {
            const auto ones = std::ranges::count_if(words, [bit](std::uint64_t word) { return (word >> bit) & 1; });
            QVERIFY(ones > 1800 && ones < 2200);
        }
        QVERIFY(std::ranges::max(words) < std::uint64_t{1} << 34);
        QVERIFY(words != SecureSum(1, 2, 4, zeros.size()).masked(2, zeros, 1));
    }
};

QTEST_APPLESS_MAIN(PrivacyTest)
#include "privacy_test.moc"
