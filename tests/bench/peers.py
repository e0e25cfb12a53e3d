"""What the reader's speed is measured against."""

import itertools

import cv2
import numpy as np
from onnx import TensorProto, helper, numpy_helper
from sklearn.cluster import DBSCAN


def blobs_and_dbscan():
    """The usual recipe: find round dark blobs, and call each cluster of them a die."""
    settings = cv2.SimpleBlobDetector_Params()
    settings.filterByInertia, settings.minInertiaRatio = True, 0.6
    detector = cv2.SimpleBlobDetector_create(settings)

    def read(pixels):
        pips = [blob.pt for blob in detector.detect(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY))]
        return DBSCAN(eps=40, min_samples=1).fit(pips).labels_ if pips else []

    return read


class _Graph:
    def __init__(self):
        self.nodes, self.weights, self.widths = [], [], {"pixels": 3}
        self._names, self._rng = (f"n{number}" for number in itertools.count()), np.random.default_rng(0)

    def node(self, kind, inputs, width, **attributes):
        name = next(self._names)
        self.nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        self.widths[name] = width
        return name

    def constant(self, array):
        self.weights.append(numpy_helper.from_array(np.asarray(array, np.float32), next(self._names)))
        return self.weights[-1].name

    def conv(self, source, width, kernel=1, stride=1):
        shape = (width, self.widths[source], kernel, kernel)
        weights = self.constant(self._rng.normal(0, np.prod(shape[1:]) ** -0.5 * 1.5, shape))
        sizes = {"kernel_shape": [kernel] * 2, "strides": [stride] * 2, "pads": [kernel // 2] * 4}
        plain = self.node("Conv", [source, weights, self.constant(np.zeros(width))], width, **sizes)
        return self.node("Mul", [plain, self.node("Sigmoid", [plain], width)], width)

    def join(self, *sources):
        return self.node("Concat", sources, sum(self.widths[source] for source in sources), axis=1)

    def double(self, source):
        return self.node("Resize", [source, "", self.constant([1, 1, 2, 2])], self.widths[source], mode="nearest")

    def stage(self, source, width, depth, *, residual=False):
        parts = [self.conv(source, width // 2), self.conv(source, width // 2)]
        for _ in range(depth):
            inner = self.conv(self.conv(parts[-1], width // 2, 3), width // 2, 3)
            parts.append(self.node("Add", [parts[-1], inner], width // 2) if residual else inner)
        return self.conv(self.join(*parts), width)


def yolo_sized():
    """An untrained network with YOLOv8n's layer sizes and six classes, at 640 x 640, under the same cv2.dnn."""
    graph, levels = _Graph(), []
    features = graph.conv("pixels", 16, 3, 2)
    for width, depth in ((32, 1), (64, 2), (128, 2), (256, 1)):
        levels.append(features := graph.stage(graph.conv(features, width, 3, 2), width, depth, residual=True))
    pools = [graph.conv(features, 128)]
    for _ in range(3):
        pools.append(graph.node("MaxPool", pools[-1:], 128, kernel_shape=[5, 5], pads=[2] * 4))
    top = graph.conv(graph.join(*pools), 256)
    middle = graph.stage(graph.join(graph.double(top), levels[2]), 128, 1)
    ends = [graph.stage(graph.join(graph.double(middle), levels[1]), 64, 1)]
    for width, beside in ((64, middle), (128, top)):
        ends.append(graph.stage(graph.join(graph.conv(ends[-1], width, 3, 2), beside), 2 * width, 1))
    heads = [
        graph.join(*(graph.conv(graph.conv(graph.conv(end, 64, 3), 64, 3), width) for width in (64, 6))) for end in ends
    ]
    inputs = [helper.make_tensor_value_info("pixels", TensorProto.FLOAT, (1, 3, 640, 640))]
    outputs = [
        helper.make_tensor_value_info(head, TensorProto.FLOAT, (1, 70, n, n))
        for head, n in zip(heads, (80, 40, 20), strict=True)
    ]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "peer", inputs, outputs, graph.weights),
        opset_imports=[helper.make_opsetid("", 13)],
    )
    network = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))

    def read(pixels):
        network.setInput(cv2.dnn.blobFromImage(pixels, 1 / 255, (640, 640)))
        return network.forward(heads)

    return read
