#include "simulation/carbon/groups.h"
#include "simulation/data/partition.h"
#include "tests/support/dataset_files.h"

#include <QTest>

#include <numeric>
#include <random>
#include <set>

using namespace fedprint;

class PartitionTest : public QObject
{
    Q_OBJECT

    static DatasetLabels labelled(int samples, int classes, int owners = 0)
    {
        DatasetLabels data;
        data.classNames.resize(classes);
        data.ownerNames.resize(owners);
        for (int sample = 0; sample < samples; ++sample) {
            data.trainLabels.push_back(sample % classes);
            if (owners > 0)
                data.trainOwners.push_back(sample / 3 % owners);
        }
        return data;
    }

    static std::vector<int> copiesOf(const ClientSplit& split, const DatasetLabels& data)
    {
        std::vector<int> copies(data.trainLabels.size());
        for (const auto& held : split.samples) {
            for (const std::int32_t sample : held)
                ++copies.at(sample);
        }
        return copies;
    }

    static bool eachOnce(const ClientSplit& split, const DatasetLabels& data)
    {
        return copiesOf(split, data) == std::vector<int>(data.trainLabels.size(), 1);
    }

    static QString notesOf(const ClientSplit& split)
    {
        return QString::fromStdString(std::accumulate(split.notes.begin(), split.notes.end(), std::string()));
    }

private Q_SLOTS:
    void everySampleGoesToExactlyOneClient()
    {
        std::mt19937 draw(7);
        for (int trial = 0; trial < 400; ++trial) {
            const int samples = 1 + static_cast<int>(draw() % 300);
            const DatasetLabels data = labelled(samples, 2 + static_cast<int>(draw() % 9), 7);
            TrainingSpec spec{.partition = static_cast<Partition>(trial % 4), .seed = trial};
            spec.clients = 1 + static_cast<int>(draw() % 40);
            spec.dirichletBeta = std::pow(10.0, static_cast<double>(draw() % 12) - 7);
            spec.minSamples = spec.partition == Partition::Natural ? 0 : draw() % (samples / spec.clients + 1);
            const ClientSplit split = splitAmongClients(data, spec);
            QCOMPARE(std::ssize(split.samples), spec.clients);
            QVERIFY(eachOnce(split, data));
            for (std::size_t client = 0; client < split.samples.size(); ++client) {
                QVERIFY(std::ssize(split.samples[client]) >= spec.minSamples);
                QVERIFY(std::ranges::is_sorted(split.samples[client]));
                std::vector<std::int64_t> counts(data.classNames.size());
                for (const std::int32_t sample : split.samples[client])
                    ++counts[data.trainLabels[sample]];
                QCOMPARE(split.classCounts[client], counts);
            }
        }
    }

    void theSeedAloneDecides()
    {
        const DatasetLabels data = labelled(200, 5);
        for (const Partition partition : {Partition::Iid, Partition::HalfSkew, Partition::Dirichlet}) {
            const auto with = [&](int seed) {
                return splitAmongClients(data, {.partition = partition, .seed = seed}).samples;
            };
            QCOMPARE(with(0), with(0));
            QVERIFY(with(0) != with(1));
        }
    }

    void iidGivesEveryClientTheSameMix()
    {
        for (const auto& counts : splitAmongClients(labelled(1000, 10), {}).classCounts)
            QCOMPARE(counts, std::vector<std::int64_t>(10, 10));
    }

    void halfSkewFollowsQiu()
    {
        const auto counts = splitAmongClients(labelled(50000, 10), {.partition = Partition::HalfSkew}).classCounts;
        for (int client = 0; client < 10; ++client) {
            for (int label = 0; label < 10; ++label)
                QCOMPARE(counts[client][label], (client < 5) == (label < 5) ? 750 : 250);
        }
    }

    void dirichletSharesHaveTheRightVariance_data()
    {
        QTest::addColumn<double>("beta");
        for (const double beta : {0.001, 0.1, 1.0, 10.0})
            QTest::addRow("%g", beta) << beta;
    }

    void dirichletSharesHaveTheRightVariance()
    {
        QFETCH(double, beta);
        const auto split = splitAmongClients(labelled(500000, 500),
                                             {.partition = Partition::Dirichlet, .dirichletBeta = beta, .clients = 5});
        double variance = 0;
        for (const auto& counts : split.classCounts) {
            for (const std::int64_t count : counts)
                variance += std::pow(static_cast<double>(count) / 1000 - 0.2, 2) / 2500;
        }
        const double expected = 0.2 * 0.8 / (5 * beta + 1);
        QVERIFY2(std::abs(variance / expected - 1) < 0.1, qPrintable(QString::number(variance / expected)));
    }

    void extremeBetasNeitherUnderflowNorOverflow()
    {
        const DatasetLabels data = labelled(2000, 20);
        const auto with = [&](double beta) {
            return splitAmongClients(data, {.partition = Partition::Dirichlet, .dirichletBeta = beta});
        };
        for (const double beta : {1e-9, 1e-300, 5e-324}) {
            const ClientSplit split = with(beta);
            QVERIFY(eachOnce(split, data));
            QVERIFY(split.emptyClients < 5);
            for (const auto& counts : split.classCounts)
                QVERIFY(std::ranges::all_of(counts, [](std::int64_t count) { return count == 0 || count == 100; }));
        }
        for (const auto& counts : with(1e308).classCounts)
            QCOMPARE(counts, std::vector<std::int64_t>(20, 10));
    }

    void aFeasibleMinimumIsToppedUpAndSaysSo()
    {
        const DatasetLabels data = labelled(60, 6);
        const auto split = splitAmongClients(
            data, {.partition = Partition::Dirichlet, .dirichletBeta = 0.01, .minSamples = 3, .clients = 20});
        QVERIFY(eachOnce(split, data));
        for (const auto& held : split.samples)
            QCOMPARE(held.size(), 3U);
        QVERIFY(notesOf(split).contains("topped up"));
    }

    void whatCannotBeDoneIsRefusedByKey()
    {
        const auto refusal = [](const TrainingSpec& spec) {
            return fixtures::refusalOf([&] { splitAmongClients(labelled(60, 6), spec); });
        };
        const QString tooFew = refusal({.partition = Partition::Dirichlet, .minSamples = 4, .clients = 20});
        QVERIFY(tooFew.contains("training.min_samples") && tooFew.contains("80"));
        QVERIFY(refusal({.partition = Partition::Natural}).contains("training.partition"));
        QVERIFY(refusal({.publicSamples = 60}).contains("training.public_samples"));
        QVERIFY(refusal({.publicSamples = 59}).isEmpty());
        QVERIFY(refusal({.clients = 1000000000}).contains("training.clients"));
    }

    void emptyClientsAreCounted()
    {
        const ClientSplit split = splitAmongClients(labelled(10, 2), {.clients = 20});
        QCOMPARE(split.emptyClients, 10);
        QVERIFY(notesOf(split).contains("10 of 20"));
    }

    void naturalClientsStayWhole()
    {
        const DatasetLabels data = labelled(90, 4, 6);
        for (const int clients : {4, 6, 9}) {
            const ClientSplit split = splitAmongClients(data, {.partition = Partition::Natural, .clients = clients});
            std::set<std::pair<int, int>> ownerAndClient;
            for (int client = 0; client < clients; ++client) {
                for (const std::int32_t sample : split.samples[client])
                    ownerAndClient.emplace(data.trainOwners[sample], client);
            }
            QCOMPARE(ownerAndClient.size(), 6U);
            QCOMPARE(split.emptyClients, std::max(0, clients - 6));
            QCOMPARE(split.notes.empty(), clients == 6);
        }
    }

    void everyClientGetsTheSameBalancedPublicSet()
    {
        const DatasetLabels data = labelled(600, 6);
        const auto split =
            splitAmongClients(data, {.partition = Partition::Dirichlet, .dirichletBeta = 0.01, .publicSamples = 18});
        QCOMPARE(split.publicSamples, 18);
        const std::vector<int> copies = copiesOf(split, data);
        QCOMPARE(std::ranges::count(copies, 10), 18);
        QCOMPARE(std::ranges::count(copies, 1), 582);
        for (const auto& counts : split.classCounts)
            QVERIFY(*std::ranges::min_element(counts) >= 3);
    }

    void overlapAddsOthersSamplesToAClientsOwn()
    {
        const DatasetLabels data = labelled(400, 4);
        const ClientSplit plain = splitAmongClients(data, {});
        const ClientSplit shared = splitAmongClients(data, {.overlap = 0.25});
        for (std::size_t client = 0; client < 10; ++client) {
            const auto& held = shared.samples[client];
            QCOMPARE(std::set(held.begin(), held.end()).size(), 50U);
            QVERIFY(std::ranges::includes(held, plain.samples[client]));
        }
        QVERIFY(eachOnce(splitAmongClients(data, {.overlap = 1, .clients = 1}), data));
    }

    void eachClientHoldsWhatItsGroupSays()
    {
        std::mt19937 draw(3);
        const auto upTo = [&draw](int most) { return static_cast<std::int64_t>(draw() % most) + 1; };
        for (int trial = 0; trial < 150; ++trial) {
            const DatasetLabels data = labelled(3000, static_cast<int>(upTo(12)) + 1);
            const TrainingSpec spec{.partition = static_cast<Partition>(trial % 3),
                                    .dirichletBeta = trial % 2 == 0 ? 0.01 : 1,
                                    .clients = upTo(9) + 3,
                                    .seed = trial};
            const std::vector<GroupSize> sizes{
                {1, upTo(500)}, {2, upTo(20)}, {1, trial % 5 == 0 ? std::optional(upTo(200)) : std::nullopt}};
            const ClientSplit split = splitAmongClients(data, spec, sizes);
            const GroupAssignment groups({1, 2, 1}, spec.clients, spec.seed);
            std::set<std::int64_t> others;
            for (std::int64_t client = 0; client < spec.clients; ++client) {
                if (const std::optional<std::int64_t> stated = sizes[groups.groupOf(client)].samples)
                    QCOMPARE(std::ssize(split.samples[client]), *stated);
                else
                    others.insert(std::ssize(split.samples[client]));
                for (const std::int64_t count : split.classCounts[client])
                    QVERIFY(spec.partition != Partition::Iid ||
                            std::abs(count - std::ssize(split.samples[client]) / std::ssize(data.classNames)) <= 2);
            }
            QVERIFY(std::ranges::max(copiesOf(split, data)) == 1);
            QVERIFY(others.empty() || (eachOnce(split, data) && *others.rbegin() - *others.begin() <= 1));
        }
        QVERIFY(fixtures::refusalOf([] {
                    splitAmongClients(labelled(100, 2), {}, {{1, 11}});
                }).startsWith("clients.samples"));
    }

    void sizedClientsStaySkewed()
    {
        const ClientSplit split = splitAmongClients(
            labelled(10000, 10), {.partition = Partition::Dirichlet, .dirichletBeta = 0.05, .clients = 20},
            {{1, 900}, {1, 100}});
        double leadingShares = 0;
        for (std::size_t client = 0; client < 20; ++client)
            leadingShares += static_cast<double>(std::ranges::max(split.classCounts[client])) /
                             static_cast<double>(split.samples[client].size());
        QVERIFY(leadingShares / 20 > 0.5);
    }
};

QTEST_APPLESS_MAIN(PartitionTest)
#include "partition_test.moc"
