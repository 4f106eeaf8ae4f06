#include "simulation/base/draws.h"

#include <QTest>

#include <functional>

using namespace fedprint;

class DrawsTest : public QObject
{
    Q_OBJECT

    /// Compares a weighted sum of a thousand draws, and the number that the stream gives next.
    static void check(const std::function<double(Rng&)>& draw, double sum, quint64 next)
    {
        Rng rng = streamFor(7, Purpose::Noise, 3, 5);
        double weighted = 0;
        for (int place = 1; place <= 1000; ++place)
            weighted += place * draw(rng);
        QCOMPARE(weighted, sum);
        QCOMPARE(quint64{rng()}, next);
    }

private Q_SLOTS:
    /// The expected figures are from GCC 12's distributions, which Fedprint 1.0 used.
    void streamsAreThoseOfTheFirstRelease()
    {
        constexpr quint64 AfterOneEach = 1948718925985128420U;
        check(drawUnit<double>, 252902.06303958441, AfterOneEach);
        check(drawUnit<float>, 252902.06264500407, AfterOneEach);
        check(drawExponential, 519423.22332393646, AfterOneEach);
        check(NormalDraws<double>(), 324.44150433987204, 2967293676657819897U);
        check(NormalDraws<float>(), 324.43625001242617, 2967293676657819897U);
        const auto below = [](std::uint64_t count) {
            return [count](Rng& rng) { return static_cast<double>(drawBelow(rng, count)); };
        };
        check(below(1), 0, AfterOneEach);
        check(below(1000), 252660153, AfterOneEach);
        check(below(6000000000000000001), 1.5074826268202228e+24, 3270669884054596960U);
        const auto gamma = [](double shape) {
            return [shape, normal = NormalDraws<double>()](Rng& rng) mutable { return drawGamma(rng, normal, shape); };
        };
        check(gamma(1), 490631.64806703263, 9862150727277950181U);
        check(gamma(1.5), 751538.93108276441, 10452706392481706839U);
        check(gamma(1e15 + 1), 5.0050000030244209e+20, 4726061007532291593U);
    }
};

QTEST_APPLESS_MAIN(DrawsTest)
#include "draws_test.moc"
