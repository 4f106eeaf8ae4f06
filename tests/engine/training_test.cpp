#include "simulation/engine/work_tally.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/time_left.h"
#include "simulation/trace/trainer.h"
#include "tests/support/hospital_table.h"
#include "tests/support/stripe_images.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>
#include <fstream>
#include <future>
#include <malloc.h>
#include <random>

using namespace fedprint;

Q_DECLARE_METATYPE(TrainingSpec)

/// Whole runs, through the interface that the application uses.
class TrainingTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    std::string m_stripes;
    std::string m_prices;
    std::string m_hospitals;
    int m_caches = 0;

    struct Watched {
        Trace trace;
        std::vector<std::optional<double>> heard; ///< Each round's accuracy, as the observer was told it.
        int firstRound = 0;                       ///< The first that was trained; 0 if none was.
    };

    TrainingSpec small(TrainingSpec spec = {}) const
    {
        spec.dataset = m_stripes;
        if (spec.task == LearningTask::Regression) {
            spec.dataset = m_prices;
            spec.model = "mlp";
        }
        spec.rounds = 4;
        return spec;
    }

    /// Prices of `unit` × (500 + 30 a − 40 b), with a and b standard normal, and noise of 5 units.
    std::string savePrices(const QString& name, double unit) const
    {
        const std::string path = m_folder.filePath(name).toStdString();
        std::ofstream file(path);
        std::mt19937 random(1);
        std::normal_distribution<double> normal;
        file << "a,b,label\n";
        for (int row = 0; row < 600; ++row) {
            const double a = normal(random);
            const double b = normal(random);
            file << a << ',' << b << ',' << unit * (500 + 30 * a - 40 * b + 5 * normal(random)) << '\n';
        }
        return path;
    }

    TrainingSpec atHospitals(TrainingSpec spec = {}) const
    {
        spec = small(spec);
        spec.dataset = m_hospitals;
        spec.model = "mlp";
        spec.partition = Partition::Natural;
        spec.clients = 4;
        spec.learningRate = 0.05;
        spec.probing = Probing::Never;
        return spec;
    }

    std::string newCache() { return m_folder.filePath("cache%1").arg(++m_caches).toStdString(); }

    static Trace train(const TrainingSpec& spec, int workers = 2)
    {
        return trainer().train({spec}, {.workers = workers}, {}, {});
    }

    static Watched watch(const TrainingSpec& spec, const std::string& cache, std::size_t stopAfter = 0)
    {
        Watched watched;
        const RunObserver observer{[&](const std::string& stage, double fraction) {
                                       if (watched.firstRound == 0 && stage == "Training")
                                           watched.firstRound = 1 + qRound(fraction * static_cast<double>(spec.rounds));
                                   },
                                   [&](const Trace& trace) {
                                       watched.heard.push_back(trace.rounds.back().accuracy);
                                       return trace.rounds.size() != stopAfter;
                                   }};
        watched.trace = trainer().train({spec}, {.workers = 2, .cacheFolder = cache}, {}, observer);
        return watched;
    }

    static bool notes(const Trace& trace, const char* words)
    {
        return std::ranges::any_of(trace.notes, [&](const std::string& note) { return note.find(words) != note.npos; });
    }

    static QStringList filesUnder(const std::string& folder)
    {
        QStringList files;
        for (QDirIterator file(QString::fromStdString(folder), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            files << file.next();
        return files;
    }

    void addVariants()
    {
        QTest::addColumn<TrainingSpec>("spec");
        const auto add = [this](const char* name, TrainingSpec spec) {
            spec.probing = spec == TrainingSpec{.seed = 0} ? Probing::Auto : Probing::Never;
            QTest::newRow(name) << small(spec);
        };
        add("seed 0", {.seed = 0});
        add("centralised", {.mode = Mode::Centralised, .model = "mlp", .evalEvery = 3});
        add("local only", {.mode = Mode::LocalOnly, .partition = Partition::Dirichlet});
        add("sliced", {.model = "cnn", .clients = 2, .participation = 1, .batchSize = 128});
        add("many clients", {.partition = Partition::Dirichlet, .publicSamples = 4, .clients = 300, .dropout = 0.2});
        add("batch norm", {.samples = 24, .imageSize = 4, .model = "convnet2", .clients = 4});
        add("head", {.fineTune = FineTune::Head, .optimiser = Optimiser::Adam, .strategy = Strategy::FedProx});
        add("fedadam", {.selection = Selection::RoundRobin, .strategy = Strategy::FedAdam, .secureAggregation = true});
        add("scaffold", {.partition = Partition::HalfSkew, .strategy = Strategy::Scaffold, .personalisation = true});
        add("adaptive", {.localEpochs = 2, .schedule = Schedule::Adaptive, .learningRate = 1e-5});
        add("top-k",
            {.localSteps = 2, .weightDecay = 0.01, .compression = Compression::TopK, .compressDownload = true});
        add("8 bits", {.strategy = Strategy::Scaffold,
                       .compression = Compression::Int8,
                       .compressDownload = true,
                       .personalisation = true});
        add("regression", {.task = LearningTask::Regression,
                           .partition = Partition::Dirichlet,
                           .strategy = Strategy::Scaffold,
                           .personalisation = true});
        QTest::newRow("sites") << atHospitals({.personalisation = true});
        QTest::newRow("sites alone") << atHospitals({.mode = Mode::LocalOnly});
        add("krum", {.strategy = Strategy::Krum, .faultyShare = 0.2});
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_stripes = fixtures::saveStripes(m_folder.filePath("stripes"), 800, 200);
        m_prices = savePrices("prices.csv", 1);
        m_hospitals = fixtures::saveFile(m_folder.filePath("hospitals.csv"), fixtures::hospitalTable()).toStdString();
    }

    void learnsInEveryMode()
    {
        for (const Mode mode : {Mode::Federated, Mode::Centralised, Mode::LocalOnly}) {
            const Trace trace = train(small({.mode = mode, .model = "mlp", .clients = 4, .localEpochs = 2}));
            QCOMPARE(trace.ending, Ending::Complete);
            QVERIFY(trace.rounds.back().accuracy > 0.95);
            QVERIFY(trace.rounds.back().loss < trace.rounds.front().loss);
            const std::vector<Work>& work = trace.rounds.front().work;
            QCOMPARE(work.size(), mode == Mode::Federated ? 2 : mode == Mode::LocalOnly ? 4 : 1);
            QCOMPARE(work[0].samples, mode == Mode::Centralised ? 800 : 400);
            QCOMPARE(work[0].bytesUp, mode == Mode::Federated ? 4 * trace.model.parameters : 0);
            QVERIFY(trace.rounds.back().score("auc") > 0.99 && trace.rounds.back().score("macro_f1") > 0.9);
            QCOMPARE(trace.data.trivialScores.at("auc"), 0.5);
            QCOMPARE(trace.measured.values.size(), 4);
            QCOMPARE(trace.measured.clientAccuracy.size(), mode == Mode::Centralised ? 1 : 4);
            QCOMPARE(trace.measured.importance.size(), 256);
        }
    }

    void regressesInTheTargetsOwnUnit()
    {
        TrainingSpec spec =
            small({.task = LearningTask::Regression, .clients = 4, .participation = 1, .localEpochs = 5});
        spec.task = LearningTask::Auto;
        const Trace trace = train(spec);
        const double error = trace.rounds.back().score("rmse").value_or(0);
        QVERIFY2(error > 4 && error < 12, qPrintable(QString::number(error)));
        QVERIFY(std::abs(trace.data.trivialScores.at("rmse") - 50) < 8);
        QVERIFY(trace.data.regression && !trace.rounds.back().accuracy && !trace.rounds.back().score("auc"));
        QVERIFY(trace.measured.values.contains("membership_auc") && trace.measured.values.contains("importance_cv"));
        for (const char* needsClasses : {"clever", "adversarial_accuracy"})
            QVERIFY(!trace.measured.values.contains(needsClasses) && trace.measured.failures.contains(needsClasses));

        spec.dataset = savePrices("cents.csv", 100);
        QVERIFY(std::abs(train(spec).rounds.back().score("rmse").value_or(0) / error - 100) < 0.1);
    }

    void regressesInEveryWayOfTraining()
    {
        const TrainingSpec plain = small({.task = LearningTask::Regression,
                                          .clients = 6,
                                          .participation = 1,
                                          .localEpochs = 3,
                                          .probing = Probing::Never});
        std::vector<TrainingSpec> specs(6, plain);
        specs[0].mode = Mode::Centralised;
        specs[1].mode = Mode::LocalOnly;
        specs[2].secureAggregation = true;
        specs[3].fineTune = FineTune::Head;
        specs[4].compression = Compression::Int8;
        specs[5].differentialPrivacy = true;
        specs[5].epsilon = 1000;
        for (std::size_t strategy = 0; strategy < findSetting("training.strategy").setting->choices.size(); ++strategy)
            specs.emplace_back(plain).strategy = static_cast<Strategy>(strategy);
        for (const TrainingSpec& spec : specs)
            QVERIFY2(train(spec).rounds.back().score("r2") > 0.1, qPrintable(QString::number(&spec - specs.data())));

        TrainingSpec mirrored = plain;
        mirrored.faultyShare = 1;
        QVERIFY(train(mirrored).rounds.back().score("r2").value_or(0) < -1);
    }

    void repeatsWithAnyWorkersAndCompany_data() { addVariants(); }
    void repeatsWithAnyWorkersAndCompany()
    {
        QFETCH(TrainingSpec, spec);
        const Trace alone = train(spec, 1);
        QCOMPARE(alone.ending, Ending::Complete);
        TrainingSpec other = spec;
        ++other.seed;
        auto beside = std::async(std::launch::async, train, other, 3);
        QVERIFY(train(spec, 4) == alone);
        QVERIFY(beside.get().rounds != alone.rounds);
    }

    void continuesAsIfNeverInterrupted_data() { addVariants(); }
    void continuesAsIfNeverInterrupted()
    {
        QFETCH(TrainingSpec, spec);
        const Watched fresh = watch(spec, {});
        const std::string cache = newCache();
        TrainingSpec shorter = spec;
        shorter.rounds = 2;
        watch(shorter, cache);
        for (const int firstRound : {3, 0}) {
            const Watched cached = watch(spec, cache);
            QCOMPARE(cached.firstRound, firstRound);
            QVERIFY(cached.trace == fresh.trace);
            QVERIFY(cached.heard == fresh.heard);
        }
    }

    void stopsWhereAskedWhateverIsCached()
    {
        const TrainingSpec spec = small({.evalEvery = 3, .probing = Probing::Never});
        const Watched fresh = watch(spec, {}, 2);
        QCOMPARE(fresh.trace.ending, Ending::Stopped);
        QCOMPARE(fresh.trace.rounds.size(), 2);
        QVERIFY(fresh.trace.rounds[1].accuracy && !fresh.trace.rounds[0].accuracy);
        const Trace whole = train(spec);

        const std::string stoppedFirst = newCache();
        watch(spec, stoppedFirst, 2);
        const Watched continued = watch(spec, stoppedFirst);
        QCOMPARE(continued.firstRound, 3);
        QVERIFY(continued.trace == whole);
        QCOMPARE(watch(spec, stoppedFirst, 2).firstRound, 0);

        const std::string wholeFirst = newCache();
        watch(spec, wholeFirst);
        const Watched cut = watch(spec, wholeFirst, 2);
        QVERIFY(cut.trace == fresh.trace && cut.heard == fresh.heard);
    }

    void resumesAfterCancelFromItsLastCheckpoint()
    {
        const TrainingSpec spec = small({.strategy = Strategy::Scaffold, .probing = Probing::Never});
        const std::string cache = newCache();
        std::stop_source source;
        const auto cancelLate = [&source](const Trace& trace) {
            return trace.rounds.size() < 2 || source.request_stop();
        };
        qputenv("FEDPRINT_CHECKPOINT_SECONDS", "0");
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, trainer().train({spec}, {.cacheFolder = cache}, source.get_token(), {.round = cancelLate}));
        qunsetenv("FEDPRINT_CHECKPOINT_SECONDS");
        const Watched resumed = watch(spec, cache);
        QCOMPARE(resumed.firstRound, 3);
        QVERIFY(resumed.trace == train(spec));
        QCOMPARE(filesUnder(cache).size(), 2);
    }

    void recomputesWhatIsDamagedOrUnwritable()
    {
        TrainingSpec spec = small({.probing = Probing::Never});
        const Trace expected = train(spec);
        const std::vector<std::function<void(QByteArray&)>> damages{
            [](QByteArray& bytes) { bytes.clear(); }, [](QByteArray& bytes) { bytes.chop(bytes.size() / 2); },
            [](QByteArray& bytes) { bytes[bytes.size() / 2] ^= 1; }, [](QByteArray& bytes) { bytes[15] ^= 64; }};
        for (const auto& damage : damages) {
            for (const char* extension : {".trace", ".state"}) {
                const std::string cache = newCache();
                spec.rounds = 3;
                watch(spec, cache);
                QFile file(filesUnder(cache).filter(extension).at(0));
                QVERIFY(file.open(QIODevice::ReadOnly));
                QByteArray bytes = file.readAll();
                damage(bytes);
                fixtures::saveFile(file.fileName(), bytes);
                spec.rounds = 4;
                const Watched again = watch(spec, cache);
                QCOMPARE(again.firstRound, 1);
                QVERIFY(again.trace == expected);
            }
        }
        QVERIFY(watch(spec, fixtures::saveFile(m_folder.filePath("not-a-folder"), "").toStdString()).trace == expected);
    }

    void retrainsWhenTheDataChanges()
    {
        TrainingSpec spec = small({.probing = Probing::Never});
        const std::string cache = newCache();
        spec.dataset = fixtures::saveStripes(m_folder.filePath("changing"), 80, 20, 1);
        const Trace before = watch(spec, cache).trace;
        QTest::qSleep(20);
        fixtures::saveStripes(m_folder.filePath("changing"), 80, 20, 2);
        QVERIFY(watch(spec, cache).trace.rounds != before.rounds);
    }

    void aPrivateRunSpendsItsBudgetAndStartsAfresh()
    {
        TrainingSpec spec = small({.differentialPrivacy = true, .epsilon = 50, .probing = Probing::Never});
        const std::string cache = newCache();
        const Trace trace = watch(spec, cache).trace;
        QVERIFY(trace.rounds[0].epsilon < trace.rounds[1].epsilon);
        QVERIFY(trace.rounds.back().epsilon <= 50 && trace.rounds.back().epsilon > 49.99);
        spec.rounds = 5;
        QCOMPARE(watch(spec, cache).firstRound, 1);
    }

    void aCosineRunResumesOnlyFromOneOfItsOwnLength()
    {
        TrainingSpec spec = small({.rateSchedule = RateSchedule::Cosine, .probing = Probing::Never});
        const Trace fresh = train(spec, 1);
        const std::string cache = newCache();
        watch(spec, cache, 2);
        const Watched resumed = watch(spec, cache);
        QCOMPARE(resumed.firstRound, 3);
        QVERIFY(resumed.trace == fresh);
        spec.rounds = 5;
        QCOMPARE(watch(spec, cache).firstRound, 1);
    }

    void everyLeverReachesTheLearner()
    {
        const auto losses = [this](TrainingSpec spec) {
            spec.probing = Probing::Never;
            const Trace trace = train(small(spec));
            return std::pair(*trace.rounds[0].loss, *trace.rounds[1].loss);
        };
        const auto plain = losses({});
        const auto cosine = losses({.rateSchedule = RateSchedule::Cosine});
        QVERIFY(cosine.first == plain.first && cosine.second != plain.second);
        QVERIFY(losses({.localSteps = 3}) == plain);
        QVERIFY(losses({.compression = Compression::TopK, .topKShare = 1}) == plain);
        for (const TrainingSpec& spec : {TrainingSpec{.localSteps = 2},
                                         {.weightDecay = 0.1},
                                         {.compression = Compression::Int8},
                                         {.compression = Compression::TopK}})
            QVERIFY(losses(spec).second != plain.second);
    }

    void divergesAndStillCountsTheWork()
    {
        for (const char* model : {"lenet", "convnet2"}) {
            for (const Optimiser optimiser : {Optimiser::Sgd, Optimiser::Adam}) {
                const TrainingSpec spec = small(
                    {.samples = 100, .model = model, .clients = 2, .learningRate = 1e300, .optimiser = optimiser});
                const std::string cache = newCache();
                const Trace trace = watch(spec, cache).trace;
                QCOMPARE(trace.ending, Ending::Diverged);
                QCOMPARE(trace.rounds.size(), 1);
                QVERIFY(!trace.rounds[0].accuracy && trace.rounds[0].work[0].samples == 50);
                QVERIFY(trace.measured.values.empty() && trace.measured.failures.contains("clever"));
                const Watched cached = watch(spec, cache);
                QVERIFY(cached.firstRound == 0 && cached.trace == trace);
            }
        }
    }

    void emptyClientsCarryNoWeight()
    {
        TrainingSpec spec = small({.samples = 10, .clients = 20, .participation = 0.05});
        spec.rounds = 12;
        const Trace trace = train(spec);
        QCOMPARE(trace.ending, Ending::Complete);
        QCOMPARE(trace.measured.clientAccuracy.size(), 10);
        QVERIFY(notes(trace, "no update arrived"));
        for (std::size_t index = 1; index < trace.rounds.size(); ++index) {
            const Round& round = trace.rounds[index];
            QCOMPARE(round.idle, round.work[0].samples == 0);
            QCOMPARE(round.idle, round.loss == trace.rounds[index - 1].loss);
        }
    }

    void batchNormCopesWithTinyClients()
    {
        // ResNet-18's last layers are one pixel here, where one or two samples have next to no variance.
        for (const auto& [held, steps] :
             {std::pair(1, 0), std::pair(5, 1), std::pair(33, 1), std::pair(34, 1), std::pair(40, 2)}) {
            const std::string data = fixtures::saveStripes(m_folder.filePath("tiny%1").arg(held), held, 4);
            const Trace trace =
                train({.dataset = data, .model = "resnet18", .clients = 1, .rounds = 1, .probing = Probing::Never});
            QCOMPARE(trace.ending, Ending::Complete);
            QCOMPARE(trace.rounds[0].work[0].steps, steps);
            QCOMPARE(trace.rounds[0].work[0].samples, held == 1 ? 0 : held);
            QCOMPARE(notes(trace, "left out"), held == 1);
        }
    }

    void noWeightsAreNoneInAnyLetterCase()
    {
        TrainingSpec spec = small({.samples = 8, .model = "resnet18", .clients = 1, .probing = Probing::Never});
        spec.rounds = 1;
        const Trace lower = train(spec);
        spec.weights = "None";
        QVERIFY(train(spec).rounds == lower.rounds);
    }

    void memoryDoesNotFollowClientsOrRounds()
    {
        const auto peak = [this](std::int64_t clients, double participation, std::int64_t rounds) {
            TrainingSpec spec =
                small({.model = "mlp", .clients = clients, .participation = participation, .evalEvery = 50});
            spec.rounds = rounds;
            std::size_t most = 0;
            const auto note = [&most](const Trace&) {
#if __GLIBC_PREREQ(2, 33)
                const auto heap = mallinfo2();
#else
                const auto heap = mallinfo();
#endif
                most = std::max<std::size_t>(most, heap.uordblks + heap.hblkhd);
                return true;
            };
            trainer().train({spec}, {.workers = 2}, {}, {.round = note});
            return most;
        };
        const std::size_t few = peak(10, 1, 3);
        // A model for each of these clients, or for each round, would take 20 MB or more.
        QVERIFY(peak(1000, 0.01, 100) < few + 8'000'000);
        QVERIFY(peak(800, 1, 3) < few + 12'000'000);
    }

    void theMedianWithstandsWhatBreaksFedAvg()
    {
        TrainingSpec spec = small(
            {.model = "mlp", .participation = 1, .localEpochs = 3, .faultyShare = 0.2, .fault = Fault::ScaledUpdate});
        QVERIFY(train(spec).rounds.back().accuracy.value_or(0) < 0.3);
        for (const Strategy strategy : {Strategy::Median, Strategy::TrimmedMean, Strategy::Krum}) {
            spec.strategy = strategy;
            QVERIFY(train(spec).rounds.back().accuracy > 0.9);
        }
        QVERIFY(train(small({.model = "mlp", .faultyShare = 1})).rounds.back().accuracy < 0.1);
    }

    void personalHeadsServeSkewedClientsBetter()
    {
        TrainingSpec spec = small({.partition = Partition::Dirichlet, .dirichletBeta = 0.05, .participation = 1});
        const auto meanOverClients = [&spec] {
            const std::vector<double> each = train(spec).measured.clientAccuracy;
            return std::accumulate(each.begin(), each.end(), 0.0) / static_cast<double>(each.size());
        };
        const double shared = meanOverClients();
        spec.personalisation = true;
        QVERIFY(meanOverClients() > shared + 0.1);
    }

    void headOnlyRunsShareFeaturesAndCountTheForwardPass()
    {
        const std::string cache = newCache();
        TrainingSpec spec = small({.samples = 40, .model = "resnet18", .fineTune = FineTune::Head});
        const Trace trace = watch(spec, cache).trace;
        QCOMPARE(trace.model.parameters, 513 * 4);
        QVERIFY(trace.model.flopsPerSample > trace.model.forwardFlopsPerSample && trace.model.flopsPerSample > 1e7);
        QVERIFY(trace.rounds[0].work[0].bytesDown > 4e7 && trace.rounds[0].work[0].bytesUp == 513 * 16);
        QVERIFY(trace.measured.failures.at("clever").find("training.probing") != std::string::npos);
        QVERIFY(trace.measured.values.contains("membership_auc"));
        spec.participation = 1;
        watch(spec, cache);
        QCOMPARE(filesUnder(cache).filter("/features/").size(), 1);
    }

    void cancelsInTheMiddleOfALongRound()
    {
        for (const char* model : {"lenet", "resnet18"}) {
            std::stop_source source;
            std::vector<double> fractions;
            const auto stopSoon = [&](const std::string& stage, double fraction) {
                if (stage == "Training")
                    fractions.push_back(fraction);
                if (fractions.size() == 3)
                    source.request_stop();
            };
            // Left alone, this round would take hours.
            const TrainingSpec spec = small({.model = model, .localEpochs = 100000});
            QVERIFY_THROWS_EXCEPTION(Cancelled, trainer().train({spec}, {}, source.get_token(), {stopSoon}));
            QVERIFY(fractions.size() < 30 && std::ranges::is_sorted(fractions));
        }
    }

    /// On a made-up clock, where evaluation and measurement are a fifth slower for each operation than training.
    void timeLeftIsWithinAQuarterAfterTheFirstRound()
    {
        constexpr WorkTally::Costs Costs{.sample = 0.01, .evaluation = 8, .measurements = 15};
        const std::vector<std::int64_t> held{200, 1800, 600, 1400, 1000, 1000};
        for (const auto& [evalEvery, before] : {std::pair(1, 0), {1, 3}, {4, 0}, {100, 0}}) {
            const TrainingSpec spec{.rounds = 12 + before, .evalEvery = evalEvery, .batchSize = 20};
            WorkTally tally(spec, Costs, before, 1000);
            QCOMPARE(tally.fraction(1, 0), before / static_cast<double>(spec.rounds));
            TimeLeft timeLeft;
            double now = 0;
            std::vector<std::pair<double, double>> shown;
            const auto spend = [&](double seconds, bool counts, const auto& fractionAt) {
                for (int tick = 0; tick < 10; ++tick, now += seconds / 10)
                    if (const auto left = timeLeft.update("Training", fractionAt(tick / 10.0), now); counts)
                        shown.emplace_back(now, left.value());
            };
            for (std::int64_t round = 0; round < 12; ++round) {
                const std::int64_t samples = held[round % held.size()];
                tally.beginRound({.cohort = {{.samples = samples, .steps = samples / spec.batchSize}}});
                spend(Costs.sample * static_cast<double>(samples), round > 0,
                      [&](double done) { return tally.fraction(done, 0); });
                if ((before + round + 1) % evalEvery == 0 || round == 11) {
                    spend(1.2 * Costs.evaluation, round > 0, [&](double done) { return tally.fraction(1, done); });
                    tally.endEvaluation();
                }
            }
            spend(1.2 * Costs.measurements, true, [&](double done) { return tally.fraction(1, 0, done); });
            QCOMPARE(tally.fraction(1, 0, 1), 1.0);
            for (const auto& [time, left] : shown)
                QVERIFY2(std::abs(left / (now - time) - 1) < 0.25,
                         qPrintable(QString("%1 for %2").arg(left).arg(now - time)));
        }
    }

    void progressCountsEvaluationAndMeasurement()
    {
        const auto fractionsOf = [this](Probing probing) {
            std::vector<double> fractions;
            const auto note = [&](const std::string& stage, double fraction) {
                if (stage == "Training")
                    fractions.push_back(fraction);
            };
            trainer().train({small({.probing = probing})}, {}, {}, {note});
            return fractions;
        };
        const std::vector<double> plain = fractionsOf(Probing::Never);
        QVERIFY(std::ranges::is_sorted(plain) && plain.front() == 0 && plain.back() > 0.5);
        // On so little data, probing is most of the work.
        QVERIFY(fractionsOf(Probing::Always).back() < 0.5);
    }

    void refusesBadInputByName()
    {
        QVERIFY(fixtures::refusalOf([] { train({.dataset = "/no/such/data"}); }).contains("/no/such/data"));
        QVERIFY(fixtures::refusalOf([this] { train(small({.weights = "/no/such/file"})); }).contains("/no/such/file"));
        QVERIFY(fixtures::refusalOf([this] { train(small({.imageSize = 8})); }).contains("training.image_size"));
        if (!trainer().deviceProblem(Device::Cuda).empty())
            QVERIFY(
                fixtures::refusalOf([this] { trainer().train({small()}, {Device::Cuda}, {}, {}); }).contains("GPU"));
    }

    void aSiteIsTestedOnItsOwnRows()
    {
        const auto accuracies = [](const Trace& trace) {
            std::vector<double> each;
            for (const OwnTest& test : trace.measured.ownTests)
                each.push_back(test.scores.at("accuracy"));
            return each;
        };
        // Delta has everyone's mix of classes, so only its own rows show that the model fails there.
        const Trace joined = train(atHospitals({.participation = 1}));
        QCOMPARE(
            joined.data.clients,
            (std::vector<NamedClient>{{"Alpha", "", 280}, {"Beta", "", 140}, {"Delta", "", 70}, {"Gamma", "", 70}}));
        QCOMPARE(accuracies(joined), (std::vector<double>{1, 1, 0, 1}));
        QCOMPARE(joined.measured.clientAccuracy, accuracies(joined));
        QCOMPARE(joined.measured.ownTests[2].samples, 30);
        QCOMPARE(joined.rounds.back().accuracy, 0.875);
        QCOMPARE(accuracies(train(atHospitals({.mode = Mode::Centralised}))), (std::vector<double>{1, 1, 0, 1}));
        QCOMPARE(accuracies(train(atHospitals({.mode = Mode::LocalOnly}))), (std::vector<double>{1, 1, 1, 1}));
        QCOMPARE(accuracies(train(atHospitals({.participation = 1, .localEpochs = 3, .personalisation = true}))),
                 (std::vector<double>{1, 1, 1, 1}));

        const Trace marker = train(atHospitals({.labelColumn = "marker", .participation = 1}));
        QVERIFY(marker.measured.ownTests[2].scores.at("rmse") > 2 * marker.measured.ownTests[0].scores.at("rmse"));
    }

    void aDeadlineCutsOffTheSiteOfThatName()
    {
        for (const std::int64_t seed : {1, 2, 3, 4}) {
            TrainingRequest request{atHospitals({.participation = 1, .deadlineSeconds = 10, .seed = seed})};
            for (const std::string name : {"gamma", "alpha", "delta", "beta"})
                request.steering.push_back({.speed = {.roundSeconds = name == "beta" ? 20 : 1}, .name = name});
            const Trace trace = trainer().train(request, {.workers = 2}, {}, {});
            for (const Work& work : trace.rounds.front().work)
                QCOMPARE(work.wasted, trace.data.clients[work.client].name == "Beta");
        }
    }
};

QTEST_GUILESS_MAIN(TrainingTest)
#include "training_test.moc"
