#pragma once

#include "simulation/engine/learner/learner.h"
#include "simulation/engine/planned/buffer_plan.h"

namespace fedprint::planned
{

/// A model's layers with the memory that they work in. It takes that memory when it first runs, and then keeps it.
class PlannedNetwork
{
public:
    /// The workload must outlive it. Throws NotPlannable.
    PlannedNetwork(const Workload& workload, kernels::InstructionSet set, bool toFeatures = false);

    /// These three are as in Learner and Inspector, with the state that was loaded last.
    void load(std::span<const float> state, const std::stop_token& stop);
    void predict(Split split, std::span<const std::int32_t> rows, std::span<float> outputs,
                 const std::stop_token& stop);
    std::vector<float> logits(std::span<const float> inputs, const std::stop_token& stop);
    std::vector<std::vector<float>> gradients(std::span<const float> inputs,
                                              const std::vector<std::vector<float>>& directions,
                                              const std::stop_token& stop);

    double train(const LocalSteps& steps, const std::stop_token& stop);

    /// Of the buffers, for one sample.
    Index floatsFor(PassKind kind) const { return m_plans[static_cast<std::size_t>(kind)].size; }
    double multiplyAdds() const { return m_pass.multiplyAdds; }

private:
    void begin(PassKind kind, Index samples);
    template <typename Value, typename Sample>
    void writeInputs(float pixelUnit, const Sample& sample);
    void writeRows(Split split, std::span<const std::int32_t> rows);
    void writeGiven(std::span<const float> inputs);
    void forward();
    void backward();
    void readOutputs(float* outputs) const;
    void readInputGradient(float* gradient) const;
    Index inferenceBatch(Index samples) const;
    void loadOptimiser(const LocalSteps& steps);
    void storeTrained(const LocalSteps& steps);
    double writeLossGradient(std::span<const std::int32_t> rows, bool flipLabels);

    const Workload& m_workload;
    KernelSet m_kernels;
    LayerList m_list;
    std::array<BufferPlan, 3> m_plans;
    FloatStore m_memory;
    BatchPass m_pass;
    bool m_hasFrozen = false;
};

/// Whether a run multiplies in bfloat16: it asks for that, and the processor has it.
bool usesBfloat16(const Workload& workload, kernels::InstructionSet set);

} // namespace fedprint::planned
