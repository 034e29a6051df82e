"""Writes an RGB profile with ProPhoto's primaries, in which ignoring the profile shows at once."""
import ctypes
import sys

lcms = ctypes.CDLL("liblcms2.so.2")
lcms.cmsBuildGamma.restype = lcms.cmsCreateRGBProfile.restype = ctypes.c_void_p
curve = lcms.cmsBuildGamma(None, ctypes.c_double(1.0))
profile = lcms.cmsCreateRGBProfile(
    (ctypes.c_double * 3)(0.3457, 0.3585, 1),
    (ctypes.c_double * 9)(0.7347, 0.2653, 1, 0.1596, 0.8404, 1, 0.0366, 0.0001, 1),
    (ctypes.c_void_p * 3)(curve, curve, curve))
lcms.cmsSaveProfileToFile(ctypes.c_void_p(profile), sys.argv[1].encode())
