"""Fits a dense network with rectifiers, in the form that SmallNet reads."""
import numpy


def forward(layers, values, random=None, dropout=0):
    """The values after each layer, the inputs first."""
    stages = [values]
    for index, layer in enumerate(layers):
        values = values @ layer[:-1] + layer[-1]
        if index + 1 < len(layers):
            numpy.maximum(values, 0, out=values)
            if dropout:
                values *= (random.random(values.shape, "f4") > dropout) * numpy.float32(1 / (1 - dropout))
        stages.append(values)
    return stages


def chances(outputs):
    """One output is log odds, and several are classes."""
    if outputs.shape[1] == 1:
        return 1 / (1 + numpy.exp(-outputs.clip(-30, 30)))
    powers = numpy.exp((outputs - outputs.max(1, keepdims=True)).clip(-30))
    return powers / powers.sum(1, keepdims=True)


def fit(inputs, labels, weights, widths, steps, dropout=0.0, decay=0.05, batch=256, rate=3e-3):
    """AdamW on the log loss. Rows are drawn by the root of their weight, and count for the rest."""
    random = numpy.random.default_rng(1)
    mean, spread = inputs[::7].mean(0), inputs[::7].std(0) + numpy.float32(0.05)
    sizes = [inputs.shape[1], *widths]
    layers = [(random.standard_normal((a + 1, b)) * (1 / a) ** 0.5).astype("f4") for a, b in zip(sizes, sizes[1:])]
    moments = [(numpy.zeros_like(layer), numpy.zeros_like(layer)) for layer in layers]
    roots = numpy.sqrt(weights.astype("f8"))
    draws = numpy.repeat(numpy.arange(len(roots)), random.multinomial(steps * batch, roots / roots.sum()))
    random.shuffle(draws)
    roots = (roots * roots.sum() / weights.sum() / batch).astype("f4")
    for step, rows in enumerate(draws.reshape(steps, batch), 1):
        stages = forward(layers, (inputs[rows] - mean) / spread, random, dropout)
        error = chances(stages.pop())
        if widths[-1] == 1:
            error -= labels[rows, None]
        else:
            error[numpy.arange(batch), labels[rows].astype(int)] -= 1
        error *= roots[rows, None]
        pace = rate * min(step / 100, 1 - step / steps)
        for layer, (first, second) in zip(reversed(layers), reversed(moments)):
            values = stages.pop()
            slope = numpy.vstack([values.T @ error, error.sum(0)])
            if stages:
                error = (error @ layer[:-1].T) * (values > 0) * numpy.float32(1 / (1 - dropout))
            first += 0.1 * (slope - first)
            second += 0.01 * (slope * slope - second)
            layer[:-1] *= 1 - pace * decay
            layer -= pace * first / (numpy.sqrt(second) + 1e-7)
    layers[0][:-1] /= spread[:, None]
    layers[0][-1] -= mean @ layers[0][:-1]
    return layers
