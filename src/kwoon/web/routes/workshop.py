"""The workshop's routes."""

from fastapi import APIRouter

router = APIRouter()
